package bigcount.query;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.value.key.FieldList;
import bigcount.value.number.WrittenNumber;
import bigcount.value.time.TimeBound;
import java.util.List;

/** One --where. */
public record Condition(String field, Operator operator, String value) {
  /** A sign that begins another comes after it, so that the first to fit is the right one. */
  public enum Operator {
    AT_MOST("<="),
    AT_LEAST(">="),
    UNEQUAL("!="),
    DOES_NOT_MATCH("!~"),
    LESS("<"),
    GREATER(">"),
    EQUAL("="),
    MATCHES("~");

    public final String sign;

    Operator(String sign) {
      this.sign = sign;
    }

    /** Whether it holds for a field that compares so with the value; 0 also stands for a match. */
    public boolean accepts(int order) {
      return switch (this) {
        case EQUAL, MATCHES -> order == 0;
        case UNEQUAL, DOES_NOT_MATCH -> order != 0;
        case LESS -> order < 0;
        case AT_MOST -> order <= 0;
        case GREATER -> order > 0;
        case AT_LEAST -> order >= 0;
      };
    }

    public boolean takesPattern() {
      return this == MATCHES || this == DOES_NOT_MATCH;
    }

    public boolean orders() {
      return !takesPattern() && this != EQUAL && this != UNEQUAL;
    }
  }

  /** Other languages' operators, which would silently become = or < and a strange value. */
  private static final List<String> FOREIGN_SIGNS =
      List.of("==", "=~", "<>", "=>", "=<", "!==", "~=");

  /** A conjunction, and then what could be a field and an operator. */
  private static final String SECOND_TEST =
      "(?is).*(\\s(and|or|&|\\|)[\\s(]|&&|\\|\\|)[^<>=~\\[]*[<>=~].*";

  private static final String SECOND_NUMBER = "(?is)\\S*\\d\\S*\\s+(and|or|&&|\\|\\|)\\s.*";

  public static Condition parse(String text) {
    for (int at = Math.max(1, FieldList.quotedEnd(text, 0)); at < text.length(); at++) {
      for (Operator operator : Operator.values()) {
        if (text.startsWith(operator.sign, at)) {
          return split(text, at, operator);
        }
      }
    }
    throw malformed(text, "");
  }

  private static Condition split(String text, int at, Operator operator) {
    for (String sign : FOREIGN_SIGNS) {
      if (text.startsWith(sign, at)) {
        throw malformed(
            text,
            "; "
                + sign
                + " is none, and for a value that starts with such a sign put blanks around OP");
      }
    }
    String value = text.substring(at + operator.sign.length());
    // Blanks belong to the value unless they set the operator off on both sides.
    boolean spaced = text.charAt(at - 1) == ' ' || operator.orders();
    Condition condition =
        new Condition(text.substring(0, at).strip(), operator, spaced ? value.strip() : value);
    if (condition.holdsSecondTest()) {
      String wayOut =
          "if that is all one value, "
              + (operator.takesPattern()
                  ? "put its operator in brackets, as in [=]"
                  : "put it in quotes");
      throw new Failure(
          "--where '"
              + text
              + "' looks like two tests; give each a --where of its own, and both must hold (for either of two values use a pattern, as in 'k~^(a|b)$'); "
              + wayOut);
    }
    return condition;
  }

  /** Read as one test, it would compare the field with a value that nothing has. */
  private boolean holdsSecondTest() {
    if (!literal().equals(value)) {
      return false;
    }
    boolean hasSign = false;
    for (char sign : "<>=~".toCharArray()) {
      hasSign |= value.indexOf(sign) >= 0;
    }
    return hasSign && (operator.orders() || value.matches(SECOND_TEST))
        || operator.orders() && value.indexOf(' ') >= 0 && value.matches(SECOND_NUMBER);
  }

  /** The value without the quotes around it, which a pattern keeps. */
  public String literal() {
    boolean quoted =
        !operator.takesPattern()
            && (value.startsWith("\"") || value.startsWith("'"))
            && value.indexOf(value.charAt(0), 1) == value.length() - 1;
    return quoted ? value.substring(1, value.length() - 1) : value;
  }

  public boolean comparesNumbers() {
    ByteBuilder text = new ByteBuilder(0).add(literal());
    return operator.orders()
        && new WrittenNumber().marksOf(text.array(), 0, text.size()) != WrittenNumber.Marks.NEITHER;
  }

  /**
   * The date or time that the field is compared with, or null. Fails if an order needs a date that
   * is impossible.
   */
  TimeBound time() {
    try {
      return operator.takesPattern() || comparesNumbers() ? null : TimeBound.of(literal());
    } catch (Failure noTime) {
      // What only looks like a date, such as a part number, can still equal a field's text.
      if (operator.orders()) {
        throw noTime;
      }
      return null;
    }
  }

  private static Failure malformed(String text, String more) {
    return new Failure(
        "--where takes 'FIELD OP VALUE', not '"
            + text
            + "': OP is one of = != < <= > >= ~ !~"
            + more);
  }

  @Override
  public String toString() {
    return field + operator.sign + value;
  }
}
