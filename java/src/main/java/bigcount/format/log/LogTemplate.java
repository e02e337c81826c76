package bigcount.format.log;

import bigcount.format.log.LogVariable.Option;
import bigcount.format.log.LogVariable.Shape;
import java.util.List;

/**
 * One kind of line in a log, as a row of variables and fixed text.
 *
 * @param opening the fixed text before the first variable
 */
record LogTemplate(String opening, List<LogVariable> variables, Style style) {
  /**
   * How a server writes its lines.
   *
   * @param escapesQuotes whether a bare quote ends a value
   * @param isCommon whether it is the common log or grew from it. Many servers write that, so a
   *     blank may be several, and the line may go on in any way behind a value.
   */
  record Style(boolean isBuiltIn, boolean escapesQuotes, boolean isCommon) {}

  /** The fixed text before a variable, up to any part that is left out with it. */
  String before(int index) {
    return index == 0 ? opening : variables.get(index - 1).after();
  }

  /** Whether a variable stands alone between quotes. */
  boolean isQuoted(int index) {
    Option option = variables.get(index).option();
    return (option == null ? before(index) : option.opening()).endsWith("\"")
        && variables.get(index).after().startsWith("\"");
  }

  /**
   * A line that fits up to this variable is surely of the template, and may end anywhere behind,
   * since servers add fields over time. In a built-in log it is the size.
   */
  int sureVariable() {
    int index = 0;
    while (index < variables.size() - 1 && variables.get(index).shape() != Shape.SIZE) {
      index++;
    }
    return style.isBuiltIn ? index : variables.size();
  }

  /** How far a line must be read to be sure of a variable, since a shift may show only later. */
  int lastToRead(int lastWanted) {
    int index = lastWanted;
    while (index < variables.size() - 1 && !isLandmark(index)) {
      index++;
    }
    return index;
  }

  /**
   * A user's format may lack a column, which shows only at the next quote or bracket; and not even
   * there if all values are quoted. A built-in log can be misread only at a quote with no escape.
   */
  private boolean isLandmark(int index) {
    Shape shape = variables.get(index).shape();
    if (style.isCommon) {
      boolean isHeader = shape == Shape.TEXT || shape == Shape.PHRASE;
      return shape.isTime() || shape == Shape.SIZE || isHeader && style.escapesQuotes;
    } else if (style.isBuiltIn) {
      return index == sureVariable() || index > sureVariable() && shape.isNumber();
    }
    String after = variables.get(index).after();
    return style.escapesQuotes
        && !isQuoted(index)
        && (after.contains("\"") || after.contains("[") || after.contains("]"));
  }
}
