package bigcount.input;

import java.util.List;

/** How records become keys. */
public record KeySpec(Selection selection, Filters filters, Shape shape, Tolerance tolerance) {
  /** The delimiter when none was given. */
  public static final int NO_DELIMITER = -1;

  /** The form of the input, as far as the user named it. */
  public enum Syntax {
    UNSTATED,
    LIST,
    CSV,
    TSV,
    LOG,
    /** Rows of a count and a key. */
    TABLE
  }

  /** Which part of a record is the key; {@code extract} may be null. */
  public record Selection(
      Syntax syntax, int delimiter, List<String> fields, boolean header, String extract) {
    public boolean narrows() {
      return syntax == Syntax.LOG || !fields.isEmpty() || extract != null;
    }
  }

  /** Which lines count; {@code day} is null or written as logs do, 11/May/2022. */
  public record Filters(List<String> keep, List<String> drop, String day) {
    public boolean onText() {
      return !keep.isEmpty() || !drop.isEmpty();
    }
  }

  /** Which spellings are the same key. */
  public record Shape(boolean numeric, boolean ignoreCase, boolean trim) {}

  /** What to do with records that hold no good key. */
  public record Tolerance(boolean keepEmpty, boolean skipBad) {}

  public KeySpec withShape(Shape other) {
    return new KeySpec(selection, filters, other, tolerance);
  }
}
