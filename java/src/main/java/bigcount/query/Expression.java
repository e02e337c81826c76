package bigcount.query;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A test or a formula as it was typed: a tree of plain values, which an {@link Evaluator} turns
 * into steps. The leaves of a test are conditions, and those of a formula are names and constants.
 */
public interface Expression {
  /** What joins two parts. The higher its level, the closer it binds. */
  enum Sign {
    OR("or", 0),
    AND("and", 1),
    NOT("not", 2),
    PLUS("+", 3),
    MINUS("-", 3),
    TIMES("*", 4),
    DIVIDED("/", 4);

    final String word;
    final int level;

    Sign(String word, int level) {
      this.word = word;
      this.level = level;
    }

    boolean adds() {
      return level == PLUS.level;
    }
  }

  /** NOT has no left part. Count files store the text of a test. */
  record Operation(Sign sign, Expression left, Expression right) implements Expression {
    @Override
    public String toString() {
      return "(" + (left == null ? "" : left + " ") + sign.word + " " + right + ")";
    }
  }

  record Name(String field) implements Expression {}

  record Constant(BigDecimal value) implements Expression {}

  /** The test that a field equals one of some values. */
  static Expression equalsAny(String field, List<String> values) {
    Expression any = null;
    for (String value : values) {
      Condition test = new Condition(field, Condition.Operator.EQUAL, value);
      any = any == null ? test : new Operation(Sign.OR, any, test);
    }
    return any;
  }

  /** The leaves of one kind in some trees, from left to right. */
  static <T> List<T> leaves(Class<T> kind, List<Expression> trees) {
    List<T> leaves = new ArrayList<>();
    for (Expression tree : trees) {
      if (tree instanceof Operation operation) {
        leaves.addAll(leaves(kind, Arrays.asList(operation.left, operation.right)));
      } else if (kind.isInstance(tree)) {
        leaves.add(kind.cast(tree));
      }
    }
    return leaves;
  }

  /** The fields that some trees name beyond doubt, as they were typed. */
  static List<String> fields(List<Expression> trees) {
    List<String> fields = new ArrayList<>();
    for (Name name : leaves(Name.class, trees)) {
      fields.add(name.field);
    }
    for (Condition test : leaves(Condition.class, trees)) {
      fields.add(test.field());
      if (test.namedField() != null) {
        fields.add(test.namedField());
      }
    }
    return fields;
  }
}
