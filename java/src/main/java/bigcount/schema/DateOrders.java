package bigcount.schema;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.format.Layout;
import bigcount.io.source.Head;
import bigcount.query.Field;
import bigcount.query.KeySpec;
import bigcount.query.step.Steps;
import bigcount.value.time.TimeParser;
import bigcount.value.time.TimeStyle.DateOrder;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Gathers what the dates in a job's first rows show of the order of day and month. */
final class DateOrders {
  private static final int MOST_OTHER_COLUMNS = 100;

  private final TimeParser parser = new TimeParser();

  /** What the columns show that are read as times, and what all columns do. */
  private final Set<DateOrder> wanted = EnumSet.noneOf(DateOrder.class);

  private final Set<DateOrder> all = EnumSet.noneOf(DateOrder.class);

  static boolean areNeeded(Reading stated, KeySpec spec) {
    return stated.times().order() == DateOrder.OPEN
        && stated.times().format().isEmpty()
        && (spec.others().every() || !timeFields(spec).isEmpty());
  }

  private static List<Field> timeFields(KeySpec spec) {
    List<Field> fields = new ArrayList<>();
    for (Field field : spec.fields()) {
      if (spec.readsTime(field) && !Steps.findItems(field.steps())) {
        fields.add(field.asWritten());
      }
    }
    return fields;
  }

  void add(InputStart input, Reading reading, KeySpec spec) {
    LayoutMaker maker = new LayoutMaker(input, reading, spec);
    if (spec.others().every()
        || look(input.head, maker.layout(timeFields(spec)), wanted) && wanted.isEmpty()) {
      List<Field> known = maker.knownFields();
      look(
          input.head,
          maker.layout(known.subList(0, Math.min(known.size(), MOST_OTHER_COLUMNS))),
          all);
    }
  }

  /**
   * Reads on until a row shows an order, or a batch has only other times. Returns whether any date
   * needs one.
   */
  private boolean look(Head head, Layout layout, Set<DateOrder> shown) {
    boolean needed = false;
    for (int start = layout.bodyStart(); start < head.size(); ) {
      FieldSample sample = new FieldSample(head, layout, start, Batch.CAPACITY);
      boolean slashes = false;
      boolean filled = false;
      for (int index = 0; index < layout.columns().size(); index++) {
        Slices values = sample.values(index);
        for (int row = 0; row < sample.records.size; row++) {
          if (sample.isFilled(row, index)) {
            filled |= parser.parse(sample.records.bytes, values.from[row], values.to[row]);
            slashes |= parser.hasTwoOrders();
            shown.add(parser.shownOrder());
          }
        }
      }
      shown.remove(DateOrder.OPEN);
      needed |= slashes;
      start = shown.isEmpty() && (slashes || !filled) ? sample.end : head.size();
    }
    return needed;
  }

  /** Open where nothing settles it, and where the dates disagree. */
  DateOrder order() {
    Set<DateOrder> shown = wanted.isEmpty() ? all : wanted;
    return shown.size() == 1 ? shown.iterator().next() : DateOrder.OPEN;
  }
}
