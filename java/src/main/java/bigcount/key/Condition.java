package bigcount.key;

import bigcount.base.Failure;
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

  public static Condition parse(String text) {
    for (int at = 1; at < text.length(); at++) {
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
    return new Condition(text.substring(0, at).strip(), operator, spaced ? value.strip() : value);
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
