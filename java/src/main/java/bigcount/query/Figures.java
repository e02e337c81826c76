package bigcount.query;

import java.util.List;

/**
 * The aggregates that a query works out for each group. Its columns are numbered from 0, and the
 * group's fields come first.
 *
 * @param order the column that orders the rows, or {@link #BY_GROUP}
 */
public record Figures(
    Form form, List<Measure> measures, List<Having> having, int order, boolean lowestFirst) {
  public static final int BY_GROUP = -1;

  /** How a group's figures are printed. */
  public enum Form {
    /** Each of its fields and figures is a named column. */
    TABLE,
    /** The group and then its figures, below a header. */
    HEADED,
    /** The same, with no header. */
    BARE,
    /** A row for each figure, which is a quantile and stands behind its fraction. */
    ROW_EACH
  }

  /** A test that a row must pass. */
  public record Having(int column, Condition test) {}

  public static Figures of(Form form, List<Measure> measures) {
    return new Figures(form, measures, List.of(), BY_GROUP, false);
  }

  /** Whether any counts how often each value occurs. */
  public boolean tallies() {
    for (Measure measure : measures) {
      if (measure.kind().tallies()) {
        return true;
      }
    }
    return false;
  }
}
