package bigcount.schema;

import bigcount.io.source.Decoding;
import bigcount.value.Type;
import bigcount.value.number.NumberStyle;
import bigcount.value.time.TimeStyle;
import java.util.List;

/**
 * What the user says of how an input is written. Each part has an option, and any may be open.
 *
 * @param unwraps whether only the line inside a wrapper is wanted, also as the whole record
 * @param skipLines how many lines stand above the header, or above the data if there is none
 * @param headerRows how many rows the header has, of which the first holds the names; 0 if that is
 *     open
 * @param footer how many lines at the end are no data
 * @param numbers null unless the user has named the decimal mark
 * @param records null unless the user has said where the records of a JSON document lie
 * @param encoding empty if the bytes are read as they are
 */
public record Reading(
    Form form,
    boolean unwraps,
    int skipLines,
    Header header,
    int headerRows,
    Unnamed unnamed,
    int footer,
    NumberStyle numbers,
    TimeStyle times,
    String records,
    String encoding,
    List<StatedType> types) {
  /** A number of lines that the user has not stated. */
  public static final int OPEN_LINES = -1;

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

  /**
   * {@code encodingIsBorrowed} says that it was named for another input, and {@code wantsRecords}
   * that the input is more than lines or numbered cells to the command.
   */
  public Decoding decoding(boolean encodingIsBorrowed, boolean wantsRecords) {
    boolean open = form.syntax() == Syntax.OPEN && !form.hasSeparator() && header != Header.PRESENT;
    boolean bare = skipLines <= 0 && !unwraps && !form.isWrapped();
    boolean mayBeJson = bare && (form.syntax() == Syntax.JSON || open && wantsRecords);
    String path = mayBeJson && records == null ? "" : records;
    boolean isLog = form.syntax() == Syntax.LOG;
    return new Decoding(true, encoding, isLog, encodingIsBorrowed, Math.max(footer, 0), path);
  }
}
