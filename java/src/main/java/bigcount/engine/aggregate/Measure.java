package bigcount.engine.aggregate;

import bigcount.query.Condition;
import bigcount.query.OtherFields;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * One column of group's table.
 *
 * @param field null for a count or a test
 * @param quantile null unless it is one
 * @param test null unless it counts the records that pass
 */
public record Measure(Kind kind, String name, String field, BigDecimal quantile, Condition test) {
  /** What is worked out. */
  public enum Kind {
    COUNT,
    SUM,
    MEAN,
    QUANTILE,
    MIN,
    MAX,
    DISTINCT,
    MODE,
    FIRST,
    LAST,
    COUNT_IF,
    SHARE;

    /** Whether it counts how often each value occurs. */
    public boolean tallies() {
      return this == DISTINCT || this == MODE;
    }

    boolean adds() {
      return this == SUM || this == MEAN;
    }

    boolean isExtreme() {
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

  /** What a reader must find in each record for some columns. */
  public static OtherFields fieldsOf(List<Measure> measures) {
    List<String> texts = new ArrayList<>();
    List<String> numbers = new ArrayList<>();
    List<String> times = new ArrayList<>();
    List<Condition> tests = new ArrayList<>();
    for (Measure measure : measures) {
      if (measure.test != null) {
        tests.add(measure.test);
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
