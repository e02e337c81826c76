package bigcount.schema;

import bigcount.format.wrapper.Wrapper;
import bigcount.io.source.Decoding;
import bigcount.value.Type;
import bigcount.value.number.NumberStyle;
import bigcount.value.time.TimeStyle;
import java.util.List;

/**
 * How an input is read. Each part has an option. As the user states it, any part may be open; once
 * it is decided, a reader has nothing left to guess.
 *
 * @param skipLines how many lines stand above the header, or above the data if there is none
 * @param headerRows how many rows the header has, of which the first holds the names; 0 if that is
 *     open
 * @param footer how many lines at the end are no data
 * @param numbers null unless the user has named the decimal mark
 * @param encoding empty if the bytes are read as they are
 */
public record Reading(
    Form form,
    Wrapping wrapping,
    int skipLines,
    Header header,
    int headerRows,
    Unnamed unnamed,
    int footer,
    NumberStyle numbers,
    TimeStyle times,
    String encoding,
    List<StatedType> types) {
  /** A number of lines that the user has not stated. */
  public static final int OPEN_LINES = -1;

  public static final Reading OPEN =
      new Reading(
          Form.OPEN,
          Wrapping.OPEN,
          OPEN_LINES,
          Header.OPEN,
          0,
          Unnamed.OPEN,
          OPEN_LINES,
          null,
          TimeStyle.OPEN,
          "",
          List.of());

  /** One --type. */
  public record StatedType(String field, Type type) {}

  /** Whether the first row below the skipped lines names the columns. */
  public enum Header {
    OPEN,
    PRESENT,
    ABSENT
  }

  /** Which column a header with too few names leaves out. */
  public enum Unnamed {
    OPEN,
    FIRST,
    LAST
  }

  Reading withForm(Form other) {
    return new Reading(
        other,
        wrapping,
        skipLines,
        header,
        headerRows,
        unnamed,
        footer,
        numbers,
        times,
        encoding,
        types);
  }

  Reading withLines(Form other, Wrapper wrapper) {
    Wrapping decided = new Wrapping(wrapper, wrapping.unwraps());
    return new Reading(
        other,
        decided,
        skipLines,
        header,
        headerRows,
        unnamed,
        footer,
        numbers,
        times,
        encoding,
        types);
  }

  /** Decides what stands above the data. A header of no rows is none, unless the user says so. */
  Reading withTop(int lines, int rows, Unnamed leftOut) {
    boolean present = rows > 0 || header == Header.PRESENT && form.syntax() != Syntax.JSON;
    return new Reading(
        form,
        wrapping,
        lines,
        present ? Header.PRESENT : Header.ABSENT,
        present ? Math.max(1, Math.max(rows, headerRows)) : 0,
        leftOut,
        footer,
        numbers,
        times,
        encoding,
        types);
  }

  /** {@code encodingIsBorrowed} says that it was named for another input. */
  public Decoding decoding(boolean encodingIsBorrowed) {
    return new Decoding(
        true, encoding, form.syntax() == Syntax.LOG, encodingIsBorrowed, Math.max(footer, 0));
  }
}
