package bigcount.format;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Escapes;
import bigcount.base.Totals.Outcome;

/** Narrows each record to the chosen fields. Subclasses know how to find one field. */
public abstract class Fields implements Records.Step {
  /** Where {@link #locate} found the field. */
  int fieldFrom;

  int fieldTo;

  /** Whether joined fields are each stripped of their outer blanks. */
  public boolean trims;

  private final int[] columns;
  private final int separator;
  private final boolean escaped;
  private final ByteBuilder joined = new ByteBuilder(64);

  /** With {@code escaped}, tabs inside joined fields stay apart from the tabs that join them. */
  Fields(int[] columns, int separator, boolean escaped) {
    this.columns = columns;
    this.separator = separator;
    this.escaped = escaped;
  }

  /** Finds a field; false if the record lacks it, or if the row was rejected. */
  abstract boolean locate(Records records, int row, int column);

  @Override
  public final void apply(Records records) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] == Batch.NONE) {
        continue;
      }
      if (columns.length > 1) {
        join(records, row);
      } else if (locate(records, row, columns[0])
          && (fieldTo > fieldFrom || !isEmptyRow(records, row))) {
        records.from[row] = fieldFrom;
        records.to[row] = fieldTo;
      } else {
        lack(records, row);
      }
    }
  }

  private void join(Records records, int row) {
    joined.resize(0);
    for (int column : columns) {
      if (!locate(records, row, column)) {
        lack(records, row);
        return;
      }
      if (trims) {
        fieldFrom = records.trimStart(fieldFrom, fieldTo);
        fieldTo = records.trimEnd(fieldFrom, fieldTo);
      }
      if (escaped) {
        Escapes.escape(records.bytes, fieldFrom, fieldTo, joined);
      } else {
        joined.add(records.bytes, fieldFrom, fieldTo);
      }
      joined.add('\t');
    }
    if (joined.size() == columns.length && isEmptyRow(records, row)) {
      lack(records, row);
      return;
    }
    int start = records.block.size();
    records.block.add(joined.array(), 0, joined.size() - 1);
    records.rewrite(row, start);
  }

  private boolean isEmptyRow(Records records, int row) {
    return !records.tolerance.keepEmpty() && records.isBlank(row, separator);
  }

  private void lack(Records records, int row) {
    if (records.kind[row] == Batch.NONE) {
      return;
    }
    if (!records.isBlank(row, separator)) {
      records.drop(row, Outcome.LACKING);
    } else if (records.tolerance.keepEmpty()) {
      records.to[row] = records.from[row];
    } else {
      records.drop(row, Outcome.BLANK);
    }
  }
}
