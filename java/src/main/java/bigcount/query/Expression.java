package bigcount.query;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A test as it was typed: a tree of plain values, which an {@link Evaluator} turns into steps. */
public sealed interface Expression permits Condition, Expression.Operation {
  /** What joins two parts. */
  enum Sign {
    OR("or");

    final String word;

    Sign(String word) {
      this.word = word;
    }
  }

  record Operation(Sign sign, Expression left, Expression right) implements Expression {
    @Override
    public String toString() {
      return "(" + left + " " + sign.word + " " + right + ")";
    }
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
    for (Condition test : leaves(Condition.class, trees)) {
      fields.add(test.field());
      if (test.namedField() != null) {
        fields.add(test.namedField());
      }
    }
    return fields;
  }
}
