package bigcount.query;

import bigcount.base.Batch;
import bigcount.format.Column;
import bigcount.format.Records;
import bigcount.query.Expression.Operation;
import bigcount.query.Expression.Sign;
import java.util.Arrays;
import java.util.List;

/** Adds to a chain the steps that work an expression out, a batch at a time. */
public record Evaluator(StepChain chain) {
  /** Drops the rows that fail a test. */
  public void filter(Expression test) {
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
    boolean[] passed = outcomes(operation.left());
    StepChain rest = chain.inner();
    boolean[] others = new Evaluator(rest).outcomes(operation.right());
    chain.add(new Junction(operation.sign() == Sign.OR, passed, rest, others));
    return passed;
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
    for (Column column : chain.layout.operands()) {
      if (column.field().equals(test.toString())) {
        return column;
      }
    }
    return test.namedField() == null ? null : chain.layout.column(test.namedField());
  }

  /** Runs a second test on the rows that the first leaves open, and asks nothing of the others. */
  private static final class Junction implements Records.Step {
    /** The first test's outcome that settles a row. */
    private final boolean settling;

    private final boolean[] passed;
    private final StepChain second;
    private final boolean[] others;
    private final byte[] hidden = new byte[Batch.CAPACITY];

    Junction(boolean settling, boolean[] passed, StepChain second, boolean[] others) {
      this.settling = settling;
      this.passed = passed;
      this.second = second;
      this.others = others;
    }

    @Override
    public void apply(Records records) {
      for (int row = 0; row < records.size; row++) {
        hidden[row] = (byte) (records.kind[row] & (passed[row] == settling ? Batch.TEXT : 0));
        records.kind[row] ^= hidden[row];
      }
      second.apply(records);
      for (int row = 0; row < records.size; row++) {
        passed[row] = settling ? passed[row] | others[row] : passed[row] & others[row];
        records.kind[row] |= hidden[row];
      }
    }
  }
}
