package bigcount.query;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.format.Column;
import bigcount.format.Cutter;
import bigcount.format.FieldFinder;
import bigcount.format.Layout;
import bigcount.format.Records;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds every wanted field of a batch's records in one step, each field once however often it is
 * named.
 */
public final class RecordFields implements Records.Step {

  private final boolean trims;
  private final FieldFinder finder;
  private final Map<Integer, Slices> byNumber = new LinkedHashMap<>();
  private final Slices[] found;
  private final Slices whole = new Slices();
  private boolean wantsWhole;

  public RecordFields(Layout layout, Cutter cutter, boolean trims) {

    this.trims = trims;
    List<Column> distinct = new ArrayList<>();
    for (Column column : layout.columns()) {
      if (!column.isWholeRecord() && !byNumber.containsKey(column.number())) {
        distinct.add(column);
        byNumber.put(column.number(), new Slices());
      }
    }
    found = byNumber.values().toArray(new Slices[0]);
    finder = layout.format().newFinder(layout.preamble(), cutter, distinct);
  }

  /** Whether no record is looked into. */
  public boolean isIdle() {
    return finder == null && !wantsWhole;
  }

  /** Where one of the layout's columns will lie, before any of its steps. */
  public Slices source(Column column) {
    wantsWhole |= column.isWholeRecord();
    return column.isWholeRecord() ? whole : byNumber.get(column.number());
  }

  /** Every place that {@link #apply} fills. */
  List<Slices> all() {
    List<Slices> all = new ArrayList<>(byNumber.values());
    all.add(whole);
    return all;
  }

  @Override
  public void apply(Records records) {
    if (finder != null) {
      finder.find(records, found);
      records.use(records.block);
    }
    if (wantsWhole) {
      whole.copy(records);
    }
    for (int index = 0; trims && index < found.length; index++) {
      trim(records, found[index]);
    }
  }

  private static void trim(Records records, Slices field) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE) {
        int from = records.trimStart(field.from[row], field.to[row]);
        field.set(row, from, records.trimEnd(from, field.to[row]));
      }
    }
  }
}
