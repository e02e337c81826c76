package bigcount.engine.aggregate;

import bigcount.query.Condition;
import java.util.List;

/**
 * The table that group is asked for. Its columns are numbered from 0, and the group's fields come
 * first.
 *
 * @param order the column that orders the rows, or {@link #BY_GROUP}
 */
public record GroupQuery(
    int groupFields,
    List<Measure> measures,
    List<Having> having,
    int order,
    boolean lowestFirst,
    long limit) {
  public static final int BY_GROUP = -1;

  /** A test that a row must pass. */
  public record Having(int column, Condition test) {}

  int columns() {
    return groupFields + measures.size();
  }

  /** Whether a column's cells are numbers, whatever the input holds. */
  boolean givesNumbers(int column) {
    return column >= groupFields && measures.get(column - groupFields).kind().givesNumbers();
  }

  /** The column that --chart draws. */
  public int charted() {
    return order == BY_GROUP ? groupFields : order;
  }

  /** Whether rows can be printed as their groups end. A test on text may fail on a later row. */
  boolean printsAtOnce() {
    boolean safe = true;
    for (Having test : having) {
      safe &= givesNumbers(test.column);
    }
    return safe && order == BY_GROUP && limit == Long.MAX_VALUE;
  }
}
