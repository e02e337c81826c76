package bigcount.query;

import bigcount.base.ByteBuilder;
import bigcount.value.number.WrittenNumber;

/** One comparison, as it was typed. What it compares is settled when the field's type is known. */
public record Condition(String field, Operator operator, String value) implements Expression {
  /** A sign that begins another comes after it, so that the first to fit is the right one. */
  public enum Operator {
    AT_MOST("<=", 0b110),
    AT_LEAST(">=", 0b011),
    UNEQUAL("!=", 0b101),
    DOES_NOT_MATCH("!~", 0b101),
    LESS("<", 0b100),
    GREATER(">", 0b001),
    EQUAL("=", 0b010),
    MATCHES("~", 0b010);

    public final String sign;

    /** A bit for each order that it accepts: below the value, equal to it, and above it. */
    private final int accepted;

    Operator(String sign, int accepted) {
      this.sign = sign;
      this.accepted = accepted;
    }

    /** Whether it holds for a field that compares so with the value; 0 also stands for a match. */
    public boolean accepts(int order) {
      return (accepted >> 1 - Integer.signum(order) & 1) != 0;
    }

    public boolean takesPattern() {
      return this == MATCHES || this == DOES_NOT_MATCH;
    }

    public boolean orders() {
      return !takesPattern() && this != EQUAL && this != UNEQUAL;
    }
  }

  /** A conjunction, and then what could be a field and an operator. */
  private static final String SECOND_TEST =
      "(?is).*(\\s(and|or|&|\\|)[\\s(]|&&|\\|\\|)[^<>=~\\[]*[<>=~].*";

  private static final String SECOND_NUMBER = "(?is)\\S*\\d\\S*\\s+(and|or|&&|\\|\\|)(\\s.*)?";

  /** Whether its value has what is left of a test, and so is one that no field has. */
  boolean holdsSecondTest() {
    if (isQuoted() || namedField() != null) {
      return false;
    }
    boolean hasSign = false;
    for (char sign : "<>=~".toCharArray()) {
      hasSign |= value.indexOf(sign) >= 0;
    }
    return hasSign && (operator.orders() || value.matches(SECOND_TEST))
        || operator.orders() && value.indexOf(' ') >= 0 && value.matches(SECOND_NUMBER);
  }

  /** A pattern keeps its quotes, and so has none. */
  public boolean isQuoted() {
    return !operator.takesPattern()
        && (value.startsWith("\"") || value.startsWith("'"))
        && value.indexOf(value.charAt(0), 1) == value.length() - 1;
  }

  /** The value without the quotes around it. */
  public String literal() {
    return isQuoted() ? value.substring(1, value.length() - 1) : value;
  }

  /** The field that the value names, as ${name} does; else null. */
  public String namedField() {
    boolean braced =
        !operator.takesPattern()
            && value.startsWith("${")
            && value.indexOf('}') == value.length() - 1;
    return braced ? value.substring(2, value.length() - 1).strip() : null;
  }

  /** Whether the value would be a field too if an input had one of that name. */
  public boolean isBare() {
    return !operator.takesPattern() && !isQuoted() && namedField() == null && !value.isBlank();
  }

  public boolean comparesNumbers() {
    ByteBuilder text = new ByteBuilder(0).add(literal());
    return operator.orders()
        && new WrittenNumber().marksOf(text.array(), 0, text.size()) != WrittenNumber.Marks.NEITHER;
  }

  @Override
  public String toString() {
    return field + operator.sign + value;
  }
}
