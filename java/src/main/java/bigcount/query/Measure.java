package bigcount.query;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * One figure that a query works out for each group.
 *
 * @param field null for a count or a test, and for a figure of the group's keys
 * @param quantile null unless it is one
 * @param expression the test that records must pass to count, the formula of a --let, or null
 */
public record Measure(
    Kind kind, String name, String field, BigDecimal quantile, Expression expression) {
  /** What is worked out. */
  public enum Kind {
    COUNT,
    SUM,
    MEAN,
    STDDEV,
    QUANTILE,
    /** The quantile that is one of the values. */
    NEAREST_RANK,
    MIN,
    MAX,
    DISTINCT,
    MODE,
    FIRST,
    LAST,
    COUNT_IF,
    SHARE,
    /** It is worked out from other columns. */
    FORMULA;

    /** Whether it counts how often each value occurs. */
    public boolean tallies() {
      return this == DISTINCT || this == MODE;
    }

    public boolean isExtreme() {
      return this == MIN || this == MAX;
    }

    boolean goesByPosition() {
      return this == FIRST || this == LAST;
    }

    /** Whether its cells are numbers, whatever the input holds. */
    public boolean givesNumbers() {
      return !isExtreme() && !goesByPosition() && this != MODE;
    }
  }

  /** A figure of a group's keys, named by its kind. */
  public static Measure ofKeys(Kind kind) {
    return new Measure(kind, kind.name().toLowerCase(Locale.ROOT), null, null, null);
  }

  public static Measure ofKeys(String name, int percentile) {
    return new Measure(Kind.QUANTILE, name, null, BigDecimal.valueOf(percentile, 2), null);
  }

  /** What a reader must find in each record for some columns. */
  public static OtherFields fieldsOf(List<Measure> measures) {
    List<String> texts = new ArrayList<>();
    List<String> numbers = new ArrayList<>();
    List<String> times = new ArrayList<>();
    List<Expression> tests = new ArrayList<>();
    for (Measure measure : measures) {
      if (measure.expression != null && measure.kind != Kind.FORMULA) {
        tests.add(measure.expression);
      } else if (measure.kind.tallies() || measure.kind.goesByPosition()) {
        texts.add(measure.field);
      } else if (measure.field != null) {
        numbers.add(measure.field);
      }
      if (measure.kind.isExtreme()) {
        times.add(measure.field);
      }
    }
    return new OtherFields(texts, numbers, times, tests, OtherFields.Use.NAMED);
  }
}
