package bigcount.query;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Escapes;
import bigcount.format.Column;
import bigcount.format.ColumnNames;
import bigcount.format.Layout;
import bigcount.query.step.Steps;
import bigcount.value.key.FieldList;
import bigcount.value.key.KeyShape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * A field as the user names it: a number or a name, and perhaps steps.
 *
 * @param typed the whole of it
 * @param name the number or the name, without quotes
 * @param quoted whether double quotes make it a name, whatever it looks like
 */
public record Field(String typed, String name, boolean quoted, List<String> steps) {
  private static final int MOST_DIGITS = 9;

  public static Field of(String typed) {
    List<String> steps = new ArrayList<>();
    String source = typed;
    int nameEnd = Math.max(1, FieldList.quotedEnd(typed, 0));
    for (int colon = source.lastIndexOf(':');
        colon >= nameEnd && Steps.isTyped(source.substring(colon + 1));
        colon = source.lastIndexOf(':')) {
      steps.add(0, source.substring(colon + 1));
      source = source.substring(0, colon).strip();
    }
    if (source.equals(Steps.INPUT_PATH)) {
      steps.add(0, source);
      source = KeyShape.WHOLE_RECORD;
    }
    boolean quoted = source.length() > 1 && FieldList.quotedEnd(source, 0) == source.length();
    String name = quoted ? source.substring(1, source.length() - 1).replace("\"\"", "\"") : source;
    return new Field(typed, name, quoted, List.copyOf(steps));
  }

  /** What the output calls each of some fields of an input. */
  public static List<String> namesIn(Layout layout, List<String> fields) {
    List<String> names = new ArrayList<>();
    for (String field : fields) {
      Column column = layout.column(field);
      names.add(column.steps().isEmpty() ? column.name() : of(field).label());
    }
    return names;
  }

  /** What it is called in a header of the output. */
  public String label() {
    return quoted && steps.isEmpty() && typed.startsWith("\"") ? name : typed;
  }

  /**
   * The field as an input with these names has it. A name that really ends in :day wins, and one
   * with a line end may be typed as a table or a message prints it.
   */
  public Field among(Predicate<String> isName) {
    for (int taken = quoted || isWholeRecord() ? 0 : steps.size(); taken > 0; taken--) {
      String longer = name + ":" + String.join(":", steps.subList(0, taken));
      if (isName.test(longer)) {
        return new Field(typed, longer, false, List.copyOf(steps.subList(taken, steps.size())));
      }
    }
    if (name.indexOf('\\') < 0 || isName.test(name)) {
      return this;
    }
    ByteBuilder escaped =
        new ByteBuilder(0).add(name.replace("\\x0a", "\n").replace("\\x0d", "\r"));
    ByteBuilder plain = new ByteBuilder(0);
    Escapes.unescape(escaped.array(), 0, escaped.size(), plain);
    return isName.test(plain.toString()) ? new Field(typed, plain.toString(), quoted, steps) : this;
  }

  /** Whether it is written as a number, such as 3 or -1:day. */
  public boolean isNumbered() {
    int first = name.startsWith("-") ? 1 : 0;
    for (int at = first; at < name.length(); at++) {
      if (!Ascii.isDigit(name.charAt(at))) {
        return false;
      }
    }
    return !quoted && name.length() > first && name.length() <= MOST_DIGITS;
  }

  /** The field must be {@link #isNumbered}. */
  public int number() {
    return Integer.parseInt(name);
  }

  /** Whether it starts from the whole record, with or without steps. */
  public boolean isWholeRecord() {
    return isNumbered() && number() == Column.WHOLE_RECORD;
  }

  /**
   * Whether a header that holds it makes it a name: it is no position, or is written as none is.
   */
  public boolean mayBeName(int width) {
    return !isNumbered() || number() > width || name.length() > 1 && name.startsWith("0");
  }

  /** Whether it is one of a header's names, and not a position. */
  public boolean isIn(ColumnNames header) {
    Field own = among(header);
    return own.mayBeName(header.names().size()) && header.test(own.name());
  }

  /** The column at its number. */
  public Column numberedColumn() {
    return new Column(typed, typed, number(), steps);
  }
}
