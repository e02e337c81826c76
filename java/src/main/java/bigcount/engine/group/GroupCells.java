package bigcount.engine.group;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.ExactSum;
import bigcount.base.Vector;
import bigcount.engine.group.States.Input;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.rank.QuantileRule;
import bigcount.engine.rank.SortedValues;
import bigcount.query.Measure;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;

/** Works out the figures of one merged group at a time from its states, on one thread. */
public final class GroupCells {
  private final List<Measure> measures;
  private final MergeInput input;
  private final boolean[] numeric;

  /** For each measure, the column of each input. */
  private final int[][] columns;

  /** A figure is worked out when it is first asked for, since most rows may not be printed. */
  private final ByteBuilder[] cells;

  private final boolean[] known;
  private final ShownValue[] modes;

  /** Each is made when first needed, and holds the list of one column at a time. */
  private NumberList numbers;

  private TextList values;
  private int numbersColumn;
  private int valuesColumn;

  /** Null unless the numbers were counted as keys and ranked already, so that there is no list. */
  public SortedValues ranked;

  private Batch rows;
  private int row;

  /** {@code numeric} says of each measure whether its figures are numbers. */
  public GroupCells(States states, boolean[] numeric, MergeInput input) {
    this.input = input;
    this.numeric = numeric;
    measures = states.measures;
    columns = new int[measures.size()][Input.values().length];
    cells = new ByteBuilder[measures.size()];
    known = new boolean[cells.length];
    modes = new ShownValue[cells.length];
    for (int index = 0; index < cells.length; index++) {
      cells[index] = new ByteBuilder(0);
      boolean mode = measures.get(index).kind() == Measure.Kind.MODE;
      modes[index] = mode ? new ShownValue(input.styles().measures().get(index)) : null;
      for (Input kind : Input.values()) {
        columns[index][kind.ordinal()] = states.column(kind, measures.get(index));
      }
    }
  }

  public void moveTo(Batch merged, int chosen) {
    rows = merged;
    row = chosen;
    numbersColumn = -1;
    valuesColumn = -1;
    Arrays.fill(known, false);
  }

  /**
   * A measure's figure as it is printed, which is empty if it has none. That of a formula is for
   * the caller to add.
   */
  public ByteBuilder cell(int measure) {
    if (!known[measure]) {
      known[measure] = true;
      append(measure, cells[measure].clear());
    }
    return cells[measure];
  }

  private Vector state(int measure, Input kind) {
    int column = columns[measure][kind.ordinal()];
    return column < 0 ? null : rows.columns[column];
  }

  private void append(int measure, ByteBuilder out) {
    switch (measures.get(measure).kind()) {
      case COUNT -> out.addInteger(rows.count[row]);
      case COUNT_IF -> out.addInteger(state(measure, Input.PASSED).values[row]);
      case SHARE -> {
        long passed = state(measure, Input.PASSED).values[row];
        appendMean(ExactSum.pack(passed, 0), null, rows.count[row], out);
      }
      case SUM -> appendNumber(state(measure, Input.SUM), out);
      case MEAN -> {
        Vector sums = state(measure, Input.SUM);
        appendMean(sums.values[row], sums, filled(measure), out);
      }
      case STDDEV -> appendDeviation(measure, filled(measure), out);
      case FORMULA -> {}
      case MIN -> appendExtreme(state(measure, Input.LEAST), numeric[measure], out);
      case MAX -> appendExtreme(state(measure, Input.GREATEST), numeric[measure], out);
      case FIRST -> appendBehindPosition(state(measure, Input.FIRST), out);
      case LAST -> appendBehindPosition(state(measure, Input.LAST), out);
      case DISTINCT -> appendDistinct(measure, out);
      case MODE -> appendMode(measure, out);
      default -> appendQuantile(measure, out);
    }
  }

  private void appendNumber(Vector decimals, ByteBuilder out) {
    if (decimals.values[row] != ExactSum.ABSENT) {
      decimals.append(row, out);
    }
  }

  /** How many records have a number. */
  private long filled(int measure) {
    return rows.count[row] - state(measure, Input.MISSING).values[row];
  }

  /** A total that is wide lies in the sums. */
  private void appendMean(long total, Vector sums, long count, ByteBuilder out) {
    long mean = count == 0 ? ExactSum.ABSENT : ExactSum.quotient(total, ExactSum.pack(count, 0));
    if (mean == ExactSum.WIDE) {
      BigDecimal exact = total == ExactSum.WIDE ? sums.decimal(row) : ExactSum.toBigDecimal(total);
      out.add(Decimals.plain(Decimals.quotient(exact, BigDecimal.valueOf(count))));
    } else if (mean != ExactSum.ABSENT) {
      Decimals.appendPacked(mean, out);
    }
  }

  /** The sums are exact, so their difference loses nothing however far the values are from 0. */
  private void appendDeviation(int measure, long count, ByteBuilder out) {
    if (count > 1) {
      BigDecimal n = BigDecimal.valueOf(count);
      BigDecimal squares = state(measure, Input.SQUARES).decimal(row).multiply(n);
      BigDecimal spread = squares.subtract(state(measure, Input.SUM).decimal(row).pow(2));
      out.add(spread.signum() == 0 ? "0" : Decimals.plain(root(spread, n.pow(2).subtract(n))));
    }
  }

  /**
   * Of a quotient. One of Newton's steps gives twice a double's digits, far sooner than
   * BigDecimal's own root does.
   */
  private static BigDecimal root(BigDecimal dividend, BigDecimal divisor) {
    int exponent = (dividend.precision() - dividend.scale()) / 2;
    double rough = dividend.scaleByPowerOfTen(-2 * exponent).doubleValue() / divisor.doubleValue();
    BigDecimal guess = BigDecimal.valueOf(Math.sqrt(rough)).scaleByPowerOfTen(exponent);
    BigDecimal scaled = guess.multiply(divisor);
    return Decimals.quotient(scaled.multiply(guess).add(dividend), scaled.add(scaled));
  }

  private void appendExtreme(Vector state, boolean number, ByteBuilder out) {
    if (state.texts == null) {
      appendNumber(state, out);
    } else {
      RankedTexts.append(state, row, number, out);
    }
  }

  private void appendBehindPosition(Vector state, ByteBuilder out) {
    if (!state.texts.isEmpty(row)) {
      int value = PositionedSink.skipPosition(state.bytes, state.texts.from[row]);
      out.addShort(state.bytes, value, state.texts.to[row]);
    }
  }

  private void appendDistinct(int measure, ByteBuilder out) {
    Vector folded = state(measure, Input.DISTINCT);
    out.addInteger(folded == null ? valuesOf(measure).distinct : folded.values[row]);
  }

  private void appendMode(int measure, ByteBuilder out) {
    Vector folded = state(measure, Input.MODE);
    if (folded == null) {
      ByteBuilder mode = valuesOf(measure).mode;
      modes[measure].append(mode.array(), 0, mode.size(), out);
    } else {
      modes[measure].append(folded.bytes, folded.texts.from[row], folded.texts.to[row], out);
    }
  }

  private TextList valuesOf(int measure) {
    values = values == null ? new TextList(input, input.sinkMemory() / 3) : values;
    if (valuesColumn != columns[measure][Input.VALUES.ordinal()]) {
      valuesColumn = columns[measure][Input.VALUES.ordinal()];
      values.load(rows.columns[valuesColumn], row);
    }
    return values;
  }

  /** The numbers of which a measure is a quantile. */
  public NumberList numbersOf(int measure) {
    numbers = numbers == null ? new NumberList(input.sinkMemory() / 3) : numbers;
    if (numbersColumn != columns[measure][Input.NUMBERS.ordinal()]) {
      numbersColumn = columns[measure][Input.NUMBERS.ordinal()];
      numbers.load(rows.columns[numbersColumn], row);
    }
    return numbers;
  }

  private void appendQuantile(int measure, ByteBuilder out) {
    SortedValues sorted = ranked == null ? numbersOf(measure) : ranked;
    if (sorted.count() > 0) {
      Measure quantile = measures.get(measure);
      QuantileRule rule = new QuantileRule(List.of(), quantile.kind() == Measure.Kind.NEAREST_RANK);
      out.add(Decimals.plain(rule.value(quantile.quantile(), sorted)));
    }
  }
}
