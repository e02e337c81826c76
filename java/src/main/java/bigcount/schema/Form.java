package bigcount.schema;

import bigcount.base.Utf8;
import bigcount.format.RecordFormat;
import bigcount.format.table.Dialect;
import bigcount.format.wrapper.Wrapper;

/**
 * What an input's records and fields look like.
 *
 * @param escapes whether a backslash escapes a quote or a separator in CSV
 * @param logFormat the name of a built-in log or the server's own format string; null if that is
 *     open, or if a header names the columns
 * @param wrapper what stands around each line; null if that is open, or was not looked for
 */
public record Form(
    Syntax syntax, int separator, boolean escapes, String logFormat, Wrapper wrapper) {

  public static Form of(Syntax syntax) {
    return new Form(syntax, RecordFormat.NO_SEPARATOR, false, null, null);
  }

  static Form ofLines(Syntax syntax, String logFormat, Wrapper wrapper) {
    return new Form(syntax, RecordFormat.NO_SEPARATOR, false, logFormat, wrapper);
  }

  public boolean isWrapped() {
    return wrapper != null && wrapper != Wrapper.NONE;
  }

  public boolean hasSeparator() {
    return separator != RecordFormat.NO_SEPARATOR;
  }

  /** Whether it is a log whose header names the columns. */
  boolean isW3c() {
    return syntax == Syntax.LOG && logFormat == null;
  }

  /** The options that select it, as they are typed in a shell; empty if the command itself does. */
  String options() {
    if (logFormat != null) {
      return "--log-format " + shellWord(logFormat);
    }
    boolean delimited = hasSeparator() && (syntax == Syntax.CSV || syntax == Syntax.LINES);
    return syntax.option
        + (delimited ? " -d " + separatorOption(separator) : "")
        + (escapes ? " --escape" : "");
  }

  static String separatorOption(int separator) {
    return switch (separator) {
      case Dialect.ONE_COLUMN -> "none";
      case ',' -> ",";
      case '\t' -> "'\\t'";
      case 0 -> "'\\0'";
      default -> shellWord(Character.toString(separator));
    };
  }

  /** One word on one line, which a shell takes as text and a terminal does not obey. */
  public static String shellWord(String text) {
    if (text.matches("[\\w.=-]+")) {
      return text;
    }
    if (Utf8.visible(text).equals(text)) {
      return "'" + text.replace("'", "'\\''") + "'";
    }
    return "$'" + Utf8.visible(text.replace("\\", "\\\\").replace("'", "\\'")) + "'";
  }
}
