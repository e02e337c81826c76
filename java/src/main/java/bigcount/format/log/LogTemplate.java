package bigcount.format.log;

import bigcount.format.log.LogVariable.Shape;
import java.util.List;

/**
 * One kind of line in a log, as a row of variables and fixed text.
 *
 * @param opening the fixed text before the first variable
 */
record LogTemplate(String opening, List<LogVariable> variables, Style style) {
  /** The places of the variables in a log that starts as the combined log does. */
  static final int VHOST = 0;

  static final int CLIENT = 1;
  static final int USER = 2;
  static final int TIME = 3;
  static final int REQUEST = 4;
  static final int STATUS = 5;
  static final int SIZE = 6;
  static final int REFERER = 7;
  static final int AGENT = 8;

  /** Who wrote the template, and whether a quote in a value is escaped. */
  enum Style {
    USERS,
    USERS_UNESCAPED,
    /** Built in. It starts as the combined log does, and {@link LogLineStart} reads that start. */
    COMMON,
    COMMON_UNESCAPED,
    /** Any other that is built in. */
    UNESCAPED
  }

  boolean isBuiltIn() {
    return style != Style.USERS && style != Style.USERS_UNESCAPED;
  }

  boolean hasCommonStart() {
    return style == Style.COMMON || style == Style.COMMON_UNESCAPED;
  }

  /** Whether a bare quote ends a value. */
  boolean escapesQuotes() {
    return style == Style.USERS || style == Style.COMMON;
  }

  /** The fixed text before a variable. */
  String before(int index) {
    LogVariable.Option optional = variables.get(index).optional();
    return optional != null
        ? optional.opening()
        : index == 0 ? opening : variables.get(index - 1).after();
  }

  /** Whether a variable stands alone between quotes. */
  boolean isQuoted(int index) {
    return before(index).endsWith("\"") && variables.get(index).after().startsWith("\"");
  }

  /**
   * The place of the size, or else of the last variable. A line of a built-in log that fits so far
   * is surely of this template, and may end anywhere behind, since servers add fields over time.
   */
  int sureVariable() {
    int index = 0;
    while (index < variables.size() - 1 && variables.get(index).shape() != Shape.SIZE) {
      index++;
    }
    return index;
  }

  /** How far a line must be read to be sure of a variable, since a shift may show only later. */
  int lastToRead(int lastWanted) {
    if (hasCommonStart() && lastWanted <= (escapesQuotes() ? AGENT : SIZE)) {
      return lastWanted == REQUEST || lastWanted == STATUS ? lastWanted + 1 : lastWanted;
    }
    int index = isBuiltIn() ? Math.max(lastWanted, sureVariable()) : lastWanted;
    while (index < variables.size() - 1 && !isLandmark(index)) {
      index++;
    }
    return index;
  }

  /**
   * A user's format may lack a column, which shows only at the next quote or bracket; and not even
   * there if all values are quoted. A built-in log can only be misread at a value with quotes in
   * it.
   */
  private boolean isLandmark(int index) {
    if (isBuiltIn()) {
      return variables.get(index).shape().isNumber() && !hasCommonStart();
    }
    String after = variables.get(index).after();
    return escapesQuotes()
        && !isQuoted(index)
        && (after.contains("\"") || after.contains("[") || after.contains("]"));
  }
}
