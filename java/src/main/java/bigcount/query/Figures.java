package bigcount.query;

import bigcount.format.ColumnNames;
import java.util.ArrayList;
import java.util.List;

/**
 * The aggregates that a query works out for each group. Its columns are numbered from 0, and the
 * group's fields come first.
 *
 * @param names those of a table's columns
 * @param hidden how many of the last measures only serve formulas, and are not printed
 * @param having the tests that a row must pass
 * @param order the column that orders the rows, or {@link #BY_GROUP}
 */
public record Figures(
    Form form,
    List<String> names,
    List<Measure> measures,
    int hidden,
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
    return new Figures(form, List.of(), measures, 0, List.of(), BY_GROUP, false);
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

  /** Whether a test's VALUE is the name of a column. */
  public boolean namesColumn(Condition test) {
    return test.isBare()
        && !Field.of(test.value()).isNumbered()
        && columnOf(test.value(), names) >= 0;
  }

  /** The tests and the formulas that a row goes through. */
  public List<Expression> expressions() {
    List<Expression> all = new ArrayList<>(having);
    for (Measure measure : measures) {
      if (measure.kind() == Measure.Kind.FORMULA) {
        all.add(measure.expression());
      }
    }
    return all;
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
