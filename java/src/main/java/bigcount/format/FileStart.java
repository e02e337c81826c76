package bigcount.format;

import bigcount.base.Ascii;
import bigcount.key.KeySpec;
import bigcount.key.Syntax;
import bigcount.source.Head;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What a format has to go by: the user's options, and a file's name and first bytes. */
public final class FileStart {

  private static final String SEPARATOR_HINT = "sep=";

  public final KeySpec spec;
  public final String name;
  public final Head head;

  /** Where the text starts, behind any byte order mark. */
  public final int start;

  /** The wanted fields that are given by name. */
  public final List<String> names = new ArrayList<>();

  private Integer separator;

  FileStart(KeySpec spec, String name, Head head) {
    this.spec = spec;
    this.name = name;
    this.head = head;
    start = head.startsWith(Ascii.BYTE_ORDER_MARK) ? Ascii.BYTE_ORDER_MARK.length() : 0;
    for (String field : spec.fields()) {
      if (!Column.isNumbered(field)) {
        names.add(field);
      }
    }
  }

  public Syntax syntax() {
    return spec.format().syntax();
  }

  /** Whether it is for the file to say what its format is. */
  public boolean decidesFormat() {
    return syntax() == Syntax.UNSTATED && !names.isEmpty() && !spec.format().hasDelimiter();
  }

  /** Whether anything but the whole record is wanted. */
  public boolean wantsFields() {
    for (String field : spec.fields()) {
      if (!Column.isWholeRecord(field)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether the name, or that of the file in an archive, ends so, before the ending of any
   * compression.
   */
  boolean hasExtension(String extension) {
    String lower = (head.name().isEmpty() ? name : head.name()).toLowerCase(Locale.ROOT);
    for (String packing : List.of("", ".gz", ".zst", ".bz2", ".xz")) {
      if (lower.endsWith(extension + packing)) {
        return true;
      }
    }
    return false;
  }

  /** A layout whose only rows above the data are the first so many, up to a place. */
  public Layout layout(
      RecordFormat format, Dialect dialect, List<Column> columns, int bodyStart, int skippedRows) {
    return new Layout(
        format,
        dialect,
        columns,
        Arrays.copyOf(head.bytes(), bodyStart),
        skippedRows,
        new byte[0],
        false);
  }

  /** Where the rows of a CSV start. Spreadsheets read and write a first line such as sep=; */
  int afterSeparatorHint() {
    byte[] bytes = head.bytes();
    int mark = start + SEPARATOR_HINT.length();
    if (mark + 1 >= head.size()
        || !head.startsWith((start > 0 ? Ascii.BYTE_ORDER_MARK : "") + SEPARATOR_HINT)
        || bytes[mark] < 0) {
      return start;
    }
    int newline = bytes[mark + 1] == '\r' ? mark + 2 : mark + 1;
    return bytes[newline] == '\n' ? newline + 1 : start;
  }

  /** The byte between cells: as given, as hinted, or as the first rows suggest. */
  int separator() {
    if (separator == null) {
      separator =
          spec.format().hasDelimiter()
              ? spec.format().delimiter()
              : afterSeparatorHint() > start
                  ? head.bytes()[start + SEPARATOR_HINT.length()]
                  : new SeparatorFinder(this).find();
    }
    return separator;
  }
}
