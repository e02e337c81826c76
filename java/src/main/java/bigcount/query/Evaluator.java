package bigcount.query;

import bigcount.base.Batch;
import bigcount.base.Failure;
import bigcount.base.Slices;
import bigcount.format.Column;
import bigcount.query.Expression.Constant;
import bigcount.query.Expression.Name;
import bigcount.query.Expression.Operation;
import bigcount.query.Expression.Sign;
import bigcount.query.step.Steps;
import bigcount.query.step.Values;
import bigcount.value.Type;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Adds to a chain the steps that work an expression out, a batch at a time. */
public record Evaluator(StepChain chain) {
  /** Drops the rows that fail a test. */
  public void filter(Expression test) {
    if (test instanceof Operation both && both.sign() == Sign.AND) {
      // What the second part reads then serves the later steps too.
      filter(both.left());
      filter(both.right());
      return;
    }
    Column first = chain.layout.column(Expression.fields(List.of(test)).get(0));
    chain.add(new RowFilter(outcomes(test), chain.source(first)));
  }

  /** Says for each row whether it passes a test. That means nothing for a row that is dropped. */
  public boolean[] outcomes(Expression test) {
    if (test instanceof Condition condition) {
      Column right = rightColumn(condition);
      boolean items =
          chain.findsNewItems(chain.layout.column(condition.field()))
              || right != null && chain.findsNewItems(right);
      return items ? anyItem(condition) : compare(condition);
    }
    Operation operation = (Operation) test;
    if (operation.sign() == Sign.NOT) {
      boolean[] passed = outcomes(operation.right());
      chain.add(
          records -> {
            for (int row = 0; row < records.size; row++) {
              passed[row] ^= true;
            }
          });
      return passed;
    }
    boolean[] passed = outcomes(operation.left());
    addSecond(operation.right(), operation.sign() == Sign.OR, passed);
    return passed;
  }

  /**
   * Runs a second test on the rows whose outcome does not settle them, and asks nothing of the
   * others.
   */
  private void addSecond(Expression test, boolean settling, boolean[] passed) {
    StepChain second = chain.inner();
    boolean[] others = new Evaluator(second).outcomes(test);
    byte[] hidden = new byte[Batch.CAPACITY];
    chain.add(
        records -> {
          for (int row = 0; row < records.size; row++) {
            hidden[row] = (byte) (records.kind[row] & (passed[row] == settling ? Batch.TEXT : 0));
            records.kind[row] ^= hidden[row];
          }
          second.apply(records);
          for (int row = 0; row < records.size; row++) {
            passed[row] = settling ? passed[row] | others[row] : passed[row] & others[row];
            records.kind[row] |= hidden[row];
          }
        });
  }

  /** A row with many items passes if any of them does. */
  private boolean[] anyItem(Condition test) {
    boolean[] passed = new boolean[Batch.CAPACITY];
    chain.add(records -> Arrays.fill(passed, 0, records.size, false));
    StepChain branch = chain.branch();
    boolean[] own = new Evaluator(branch).compare(test);
    branch.add(
        records -> {
          for (int row = 0; row < records.size; row++) {
            passed[branch.originOf(row)] |= own[row] & records.kind[row] != Batch.NONE;
          }
        });
    return passed;
  }

  private boolean[] compare(Condition test) {
    Column left = chain.layout.column(test.field());
    Column right = rightColumn(test);
    Comparison comparison =
        right == null ? Comparison.of(test, left) : new FieldComparison(test, right);
    comparison.read(left, chain);
    chain.add(comparison);
    return comparison.passed;
  }

  /** Null unless the test's value is a field. */
  private Column rightColumn(Condition test) {
    return chain.layout.column(test.namedField() == null ? test.toString() : test.namedField());
  }

  /** The values of a formula. Messages name it as it was {@code typed}. */
  public Values values(Expression formula, String typed) {
    if (formula instanceof Operation operation) {
      boolean times = subtractsTimes(operation, chain.layout::column);
      Values left = times ? read(operation.left(), Type.TIME) : values(operation.left(), typed);
      Values right = times ? read(operation.right(), Type.TIME) : values(operation.right(), typed);
      Arithmetic result = new Arithmetic(operation.sign(), left, right, typed);
      chain.add(result);
      return result;
    }
    if (formula instanceof Constant constant) {
      Values same = new Values(new Slices());
      for (int row = 0; row < Batch.CAPACITY; row++) {
        same.vector.set(row, constant.value());
      }
      return same;
    }
    boolean duration = typeOf(chain.layout.column(((Name) formula).field())) == Type.DURATION;
    return read(formula, duration ? Type.DURATION : Type.NUMBER);
  }

  private Values read(Expression name, Type type) {
    Column column = chain.layout.column(((Name) name).field());
    Values values = chain.reader(column, type);
    String where = "in field " + column.field() + " ";
    chain.add(records -> values.rejectMisfits(records, where));
    return chain.values(column, type);
  }

  /** The type of a column's values. That of a formula may be a duration, written in seconds. */
  static Type typeOf(Column column) {
    return Steps.endInFormula(column.steps()) ? column.type() : StepChain.afterSteps(column).type();
  }

  /** A formula gives a duration or a number. Fails if it does with a time what has no meaning. */
  public static Type typeOf(Expression formula, Function<String, Column> columns) {
    if (formula instanceof Operation operation) {
      boolean seconds =
          subtractsTimes(operation, columns)
              || typeOf(operation.left(), columns) == Type.DURATION
                  | typeOf(operation.right(), columns) == Type.DURATION;
      return seconds && operation.sign().adds() ? Type.DURATION : Type.NUMBER;
    }
    Type type = formula instanceof Name name ? typeOf(columns.apply(name.field())) : Type.NUMBER;
    if (type == Type.TIME) {
      throw new Failure(
          "in --let, %s is a time, so it must be one side of TIME - TIME"
              .formatted(((Name) formula).field()));
    }
    return type == Type.DURATION ? type : Type.NUMBER;
  }

  /** Beside a time, digits are an epoch and text is a time too. */
  private static boolean subtractsTimes(Operation operation, Function<String, Column> columns) {
    if (operation.sign() == Sign.MINUS
        && operation.left() instanceof Name one
        && operation.right() instanceof Name other) {
      List<Type> types =
          List.of(typeOf(columns.apply(one.field())), typeOf(columns.apply(other.field())));
      return types.contains(Type.TIME) && !types.contains(Type.DURATION);
    }
    return false;
  }
}
