package bigcount.engine.group;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.Vector;
import bigcount.base.Words;
import bigcount.query.Measure;
import bigcount.value.Type;
import bigcount.value.ValueStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The columns that the group table keeps for some measures. Those that need the same state share
 * it.
 *
 * <p>The values that distinct and mode tally are kept in one of two ways. Among many groups they
 * are a list in their group's row. A few groups would keep only a few threads busy, so then each
 * pair of a group and a value is a key of its own, and {@link ValueFold} turns the merged pairs
 * into states.
 */
public final class States {
  /**
   * Of the fields that have quantiles, and of those that are tallied. A pair names its field in one
   * byte.
   */
  public static final int MOST_LISTS = 80;

  /** What a record gives to a state. */
  public enum Input {
    SUM,
    SQUARES,
    /** 1 if it has no number. */
    MISSING,
    /** 1 if it passes the test. */
    PASSED,
    LEAST,
    GREATEST,
    FIRST,
    LAST,
    /** Its number, for a {@link NumberList}. */
    NUMBERS,
    /** Its values, for a {@link TextList}. */
    VALUES,
    /** Nothing, since these two come from the pairs. */
    DISTINCT,
    MODE
  }

  /** The measure is the first that needs the state, and the style that of its field. */
  public record State(Input input, Measure measure, ValueStyle style) {}

  public final List<State> all = new ArrayList<>();
  public final List<Aggregate> aggregates = new ArrayList<>();
  public final List<Measure> measures;

  /** The columns of {@link Input#DISTINCT}. Their places in this list are the tags of the pairs. */
  public final List<Integer> paired = new ArrayList<>();

  private final boolean inPairs;
  private final Map<String, Integer> columns = new HashMap<>();

  /** There is a style for each measure. */
  public States(List<Measure> measures, List<ValueStyle> styles, boolean inPairs) {
    this.measures = measures;
    this.inPairs = inPairs;
    for (int index = 0; index < measures.size(); index++) {
      for (Input input : inputsOf(measures.get(index).kind())) {
        if (columns.putIfAbsent(name(input, measures.get(index)), all.size()) == null) {
          add(new State(input, measures.get(index), styles.get(index)));
        }
      }
    }
  }

  private List<Input> inputsOf(Measure.Kind kind) {
    return switch (kind) {
      case COUNT, FORMULA -> List.of();
      case SUM -> List.of(Input.SUM);
      case MEAN -> List.of(Input.SUM, Input.MISSING);
      case STDDEV -> List.of(Input.SUM, Input.MISSING, Input.SQUARES);
      case QUANTILE, NEAREST_RANK -> List.of(Input.NUMBERS);
      case MIN -> List.of(Input.LEAST);
      case MAX -> List.of(Input.GREATEST);
      case DISTINCT -> List.of(inPairs ? Input.DISTINCT : Input.VALUES);
      case MODE -> inPairs ? List.of(Input.DISTINCT, Input.MODE) : List.of(Input.VALUES);
      case FIRST -> List.of(Input.FIRST);
      case LAST -> List.of(Input.LAST);
      case COUNT_IF, SHARE -> List.of(Input.PASSED);
    };
  }

  private static String name(Input input, Measure measure) {
    return input + " " + (input == Input.PASSED ? measure.expression() : measure.field());
  }

  private void add(State state) {
    if (state.input == Input.DISTINCT) {
      paired.add(all.size());
    }
    all.add(state);
    boolean number = state.style.type() == Type.NUMBER;
    aggregates.add(
        switch (state.input) {
          case SUM, SQUARES -> Aggregate.SUM;
          case MISSING, PASSED, DISTINCT -> Aggregate.COUNT;
          case LEAST -> number ? Aggregate.LEAST : Aggregate.LEAST_TEXT;
          case GREATEST -> number ? Aggregate.GREATEST : Aggregate.GREATEST_TEXT;
          case FIRST, MODE -> Aggregate.LEAST_TEXT;
          case LAST -> Aggregate.GREATEST_TEXT;
          case NUMBERS, VALUES -> Aggregate.LIST;
        });
  }

  /** The column that keeps such an input for a measure's field or test; -1 if there is none. */
  public int column(Input input, Measure measure) {
    return columns.getOrDefault(name(input, measure), -1);
  }

  /** Rows whose columns change no state, until the caller puts others in their places. */
  public Batch newRows() {
    Batch rows = new Batch();
    rows.carry(aggregates);
    for (int column = 0; column < rows.columns.length; column++) {
      rows.columns[column] = Vector.neutral(aggregates.get(column));
    }
    rows.bytes = new byte[Words.SLACK];
    return rows;
  }

  /** Gives such rows a column that the caller may fill. */
  public static Vector own(Batch rows, int column) {
    rows.columns[column] = new Vector();
    return rows.columns[column];
  }
}
