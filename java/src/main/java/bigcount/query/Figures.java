package bigcount.query;

import bigcount.format.ColumnNames;
import java.util.List;

/**
 * The aggregates that a query works out for each group. Its columns are numbered from 0, and the
 * group's fields come first.
 *
 * @param names those of a table's columns
 * @param having the tests that a row must pass
 * @param order the column that orders the rows, or {@link #BY_GROUP}
 */
public record Figures(
    Form form,
    List<String> names,
    List<Measure> measures,
    List<Expression> having,
    int order,
    boolean lowestFirst) {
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

  public static Figures of(Form form, List<Measure> measures) {
    return new Figures(form, List.of(), measures, List.of(), BY_GROUP, false);
  }

  /**
   * The column of a name, or -1. A number is a column's place, even where a field of --by has that
   * number too.
   */
  public static int columnOf(String typed, List<String> names) {
    Field field = Field.of(typed.strip());
    boolean numbered = field.isNumbered() && field.steps().isEmpty();
    return numbered && field.number() >= 1 && field.number() <= names.size()
        ? field.number() - 1
        : new ColumnNames(names).indexOf(field.label());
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
