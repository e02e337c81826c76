package bigcount.command.count;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.FieldNotes;
import bigcount.base.Totals.Outcome;
import bigcount.engine.exchange.Order;
import bigcount.engine.exchange.RangeSorter.Format;
import bigcount.engine.group.States;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.rank.SortedValues;
import bigcount.engine.top.KeyOrderWriter;
import bigcount.engine.top.Limit;
import bigcount.engine.top.TopN;
import bigcount.format.Layout;
import bigcount.io.output.Output;
import bigcount.print.Destination;
import bigcount.print.TableStyle;
import bigcount.query.Condition;
import bigcount.query.CountRange;
import bigcount.query.Expression;
import bigcount.query.Figures;
import bigcount.query.Measure;
import bigcount.query.Query;
import bigcount.value.FieldStyles;
import bigcount.value.Type;
import bigcount.value.TypeTrial;
import bigcount.value.ValueStyle;
import bigcount.value.number.NumberStyle;
import bigcount.value.time.TimeStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The table of a query's figures: what its columns hold, and how its rows go out. */
final class GroupAnswer {
  private static final ValueStyle FIGURE =
      new ValueStyle(Type.NUMBER, NumberStyle.POINT, TimeStyle.OPEN);

  final Figures figures;
  final States states;
  final MergeInput input;
  final TableStyle style;
  final int groupFields;

  /** For each measure, whether its figures are printed as numbers. */
  final boolean[] numeric;

  private final long limit;
  private final Destination destination;

  /** How the cells of each column are written. */
  final List<ValueStyle> cellStyles;

  GroupAnswer(
      Query query, States states, MergeInput input, List<Layout> layouts, Destination destination) {
    this.states = states;
    this.input = input;
    this.destination = destination;
    figures = query.figures();
    limit = query.limit();
    groupFields = input.styles().groups().size();
    numeric = new boolean[figures.measures().size()];
    cellStyles = new ArrayList<>(input.styles().groups());
    List<String> names = new ArrayList<>();
    for (int index = 0; index < numeric.length; index++) {
      Measure measure = figures.measures().get(index);
      ValueStyle field = input.styles().measures().get(index);
      boolean extreme = measure.kind().isExtreme();
      field = extreme && field.type() == Type.OPEN ? settle(measure, field) : field;
      numeric[index] = measure.kind().givesNumbers() || extreme && field.type() == Type.NUMBER;
      cellStyles.add(cellStyle(measure, field));
      names.add(measure.name());
    }
    names = names.subList(0, names.size() - figures.hidden());
    if (figures.form() == Figures.Form.TABLE) {
      names.addAll(0, input.keys().groups());
      style = destination.cellStyle(names, layouts);
    } else {
      names = figures.form() == Figures.Form.ROW_EACH ? List.of("quantile", "value") : names;
      style = destination.figureStyle(input.keys(), names, figures.form() == Figures.Form.HEADED);
    }
  }

  /** A field that the first rows do not show has the type that all its values turn out to have. */
  private ValueStyle settle(Measure extreme, ValueStyle open) {
    String field = extreme.field();
    Set<String> seen = input.totals().fields.traitsOf(field);
    List<Type> types = TypeTrial.typesAmong(seen);
    List<String> units = TypeTrial.unitsAmong(seen);
    if (types.size() > 1) {
      String both = (types.get(0) + " and " + types.get(1)).toLowerCase(Locale.ROOT);
      String problem = "field " + field + " has values of two types, " + both + ", so ";
      String advice = " has no one order; choose with --type " + field + "=TYPE";
      throw new Failure(problem + extreme.name() + advice);
    }
    if (units.size() > 1) {
      throw FieldNotes.twoUnits(field, units.get(0), units.get(1));
    }
    return new ValueStyle(types.isEmpty() ? Type.TEXT : types.get(0), open.numbers(), open.times());
  }

  /** Refuses expressions that do not fit the types, before any input is read. */
  static void check(Figures figures, FieldStyles styles) {
    List<ValueStyle> all = new ArrayList<>(styles.groups());
    for (int index = 0; index < figures.measures().size(); index++) {
      all.add(cellStyle(figures.measures().get(index), styles.measures().get(index)));
    }
    new RowExpressions(figures, all);
  }

  private static ValueStyle cellStyle(Measure measure, ValueStyle field) {
    boolean shortened = measure.kind().isExtreme() || measure.kind() == Measure.Kind.MODE;
    return measure.kind().givesNumbers() || shortened && field.type() == Type.NUMBER
        ? FIGURE
        : field;
  }

  /** Among text that is shown as it is written, numbers have their own order and come first. */
  ValueStyle orderingStyle() {
    int measure = figures.order() - groupFields;
    boolean extreme = measure >= 0 && figures.measures().get(measure).kind().isExtreme();
    ValueStyle own = cellStyles.get(figures.order());
    return own.isTyped() || extreme ? own : FIGURE;
  }

  boolean drawsHistograms() {
    return destination.chart() && figures.form() == Figures.Form.HEADED;
  }

  private Output open() {
    int charted = figures.order() == Figures.BY_GROUP ? groupFields : figures.order();
    return figures.form() == Figures.Form.TABLE
        ? destination.openCharting(input, charted)
        : destination.open(input);
  }

  /** Prints the groups of some rows, whose keys are ranges of sort keys. */
  void print(MergeInput groups) {
    if (groupFields == 0 && input.totals().get(Outcome.COUNTED) == 0) {
      printOne(states.newRows(), null, new ByteBuilder(0));
      return;
    }
    ByteBuilder header = style.header();
    Output output = open();
    if (printsAtOnce()) {
      CountRange all = new CountRange(0, Long.MAX_VALUE);
      KeyOrderWriter writer = new KeyOrderWriter(groups, Order.BYTES, all, false);
      writer.write(() -> new GroupRows(this), header, output);
    } else {
      TopN first = new TopN(groups, Limit.of(limit));
      groups.run(Order.ANY, turn -> new GroupRows(this).offeringTo(first.newCandidates()));
      first.write(() -> Format.PAYLOAD, header, output);
    }
    if (figures.form() == Figures.Form.TABLE && input.totals().read() > 0) {
      output.drain(header);
    }
    output.commit();
  }

  /**
   * A test of anything but a number may fail on a later row, and then nothing must have been
   * printed.
   */
  private boolean printsAtOnce() {
    boolean safe = true;
    for (Condition test : Expression.leaves(Condition.class, figures.having())) {
      safe &= !figures.namesColumn(test);
    }
    for (String field : Expression.fields(figures.expressions())) {
      int measure = Figures.columnOf(field, figures.names()) - groupFields;
      safe &= measure >= 0 && numeric[measure];
    }
    return safe && figures.order() == Figures.BY_GROUP && limit == Query.NO_LIMIT;
  }

  /**
   * Prints the one row of a query with no groups, and some text below it. {@code ranks} may be
   * null.
   */
  void printOne(Batch whole, SortedValues ranks, ByteBuilder below) {
    GroupRows rows = new GroupRows(this);
    rows.cells.ranked = ranks;
    ByteBuilder text = style.header();
    if (limit > 0) {
      rows.print(whole, 0, 1, text);
    }
    Output output = open();
    output.drain(text.add(below));
    output.commit();
  }
}
