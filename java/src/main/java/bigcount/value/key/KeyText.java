package bigcount.value.key;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Escapes;
import bigcount.base.SortableNumber;

/** Gives back the text of a key's fields, one at a time, on one thread. */
public final class KeyText {
  /** The field that {@link #next} came to. */
  public final ByteBuilder field = new ByteBuilder(0);

  private final KeyShape shape;
  private Batch batch;
  private int row;
  private int at;
  private int index;

  public KeyText(KeyShape shape) {
    this.shape = shape;
  }

  /** Goes to the start of a row's key, or of its group if it has one. */
  public KeyText of(Batch rows, int chosenRow) {
    batch = rows;
    row = chosenRow;
    at = rows.from[chosenRow];
    index = 0;
    return this;
  }

  /** Goes to the start of a row's key, behind any group. */
  public KeyText ofKey(Batch rows, int chosenRow) {
    of(rows, chosenRow);
    index = shape.groups().size();
    at = Tuple.skip(rows.bytes, at, rows.to[row], index);
    return this;
  }

  /** Whether {@link #field} is a number. */
  public boolean isNumber() {
    return shape.numeric() && index > shape.groups().size();
  }

  /** A blank line is one empty key, however many fields it lacks. */
  private boolean isBlank() {
    return batch.kind[row] == Batch.TEXT && batch.length(row) == 0;
  }

  public void next() {
    field.resize(0);
    index++;
    if (batch.kind[row] != Batch.TEXT) {
      batch.appendKey(row, field);
      return;
    }
    int to = batch.to[row];
    boolean last = index == shape.fieldCount();
    int end = last ? to : Tuple.fieldEnd(batch.bytes, at, to);
    if (isNumber()) {
      SortableNumber.appendText(batch.bytes, at, end, field);
    } else if (last) {
      field.add(batch.bytes, at, end);
    } else {
      Tuple.appendText(batch.bytes, at, end, field);
    }
    at = Math.min(to, end + 1);
  }

  /**
   * Appends the next fields as they stand on a line, with tabs between them.
   *
   * @param escaped whether backslashes and line ends are escaped, and not just the tabs in one of
   *     several fields
   */
  public void appendOnLine(int count, boolean escaped, ByteBuilder out) {
    append(count, escaped, shape.fieldCount() > 1, out);
  }

  /**
   * Appends all the fields joined by tabs, which is how version 1 of the file formats spelled a
   * key.
   */
  public void appendJoined(boolean escaped, ByteBuilder out) {
    append(shape.fieldCount(), escaped, false, out);
  }

  private void append(int count, boolean escaped, boolean tabsEscaped, ByteBuilder out) {
    for (int left = isBlank() ? 1 : count; left > 0; left--) {
      next();
      if (escaped) {
        Escapes.escape(field.array(), 0, field.size(), out);
      } else if (tabsEscaped) {
        Escapes.escapeTabs(field.array(), 0, field.size(), out);
      } else {
        out.add(field);
      }
      if (left > 1) {
        out.add('\t');
      }
    }
  }
}
