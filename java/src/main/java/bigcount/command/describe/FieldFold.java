package bigcount.command.describe;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.ExactSum;
import bigcount.base.Slices;
import bigcount.base.Vector;
import bigcount.engine.group.RankedTexts;
import bigcount.engine.table.KeyPrefix;
import bigcount.value.Misfit;
import bigcount.value.TypeTrial;
import bigcount.value.ValueParser;
import bigcount.value.number.DecimalParser;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Makes each merged pair of a field and a value a row of that field, on one thread. The extremes
 * are kept both by type and by bytes, since the very last value can show that a field is text.
 */
final class FieldFold implements UnaryOperator<Batch> {
  static final int DISTINCT = 0;
  static final int FRACTIONS = 1;
  static final int MODE = 2;

  /** Each is followed by the greatest. */
  static final int LEAST_TEXT = 3;

  static final int LEAST_VALUE = 5;

  private static final List<Aggregate> COLUMNS =
      List.of(
          Aggregate.COUNT,
          Aggregate.COUNT,
          Aggregate.LEAST_TEXT,
          Aggregate.LEAST_TEXT,
          Aggregate.GREATEST_TEXT,
          Aggregate.LEAST_TEXT,
          Aggregate.GREATEST_TEXT);

  /** What a thread has offered of a field so far. Few further values lie beyond it. */
  private static final class Offered {
    final KnownFields.Found field;
    final TypeTrial trial;
    final ByteBuilder leastText = new ByteBuilder(0);
    final ByteBuilder greatestText = new ByteBuilder(0);
    final ByteBuilder mode = new ByteBuilder(0);
    long least = ExactSum.ABSENT;
    long greatest;
    long modeCount;

    /** The {@link KeyPrefix} of each of the texts, which settles most comparisons. */
    long leastStart;

    long greatestStart;
    long modeStart;

    Offered(KnownFields.Found field) {
      this.field = field;
      trial = new TypeTrial(field.style, field.seen);
    }

    /** Whether a value may be an extreme of its type. */
    boolean takesValue(long packed) {
      if (packed == ExactSum.WIDE) {
        return true;
      }
      boolean low = least == ExactSum.ABSENT || ExactSum.compare(packed, least) <= 0;
      boolean high = least == ExactSum.ABSENT || ExactSum.compare(packed, greatest) >= 0;
      least = low ? packed : least;
      greatest = high ? packed : greatest;
      return low || high;
    }

    /** Whether a value is an extreme by its bytes, or the mode. */
    boolean takesText(byte[] bytes, int from, int to, long count) {
      long start = KeyPrefix.of(bytes, from, to - from);
      boolean low = modeCount == 0 || start <= leastStart && isAbove(leastText, bytes, from, to);
      boolean high = start >= greatestStart && !isAbove(greatestText, bytes, from, to);
      leastStart = low ? start : leastStart;
      greatestStart = high ? start : greatestStart;
      boolean top =
          count > modeCount
              || count == modeCount && start <= modeStart && isAbove(mode, bytes, from, to);
      if (low) {
        leastText.clear().add(bytes, from, to);
      }
      if (high) {
        greatestText.clear().add(bytes, from, to);
      }
      if (top) {
        mode.clear().add(bytes, from, to);
        modeCount = count;
        modeStart = start;
      }
      return low || high || top;
    }

    private static boolean isAbove(ByteBuilder bound, byte[] bytes, int from, int to) {
      return KeyPrefix.compare(bound.array(), 0, bound.size(), bytes, from, to - from) > 0;
    }
  }

  private final KnownFields fields;

  private final Long2ObjectOpenHashMap<Offered> offers = new Long2ObjectOpenHashMap<>();
  private final Batch rows = new Batch();
  private final Vector values = new Vector();
  private final Slices cells = new Slices();
  private final long[] distinct;

  /** The last row of the field in hand; -1 if it has none yet. */
  private int latest;

  FieldFold(KnownFields fields) {
    this.fields = fields;

    rows.carry(COLUMNS);
    rows.weighted = true;
    distinct = rows.columns[DISTINCT].values;

    rows.columns[LEAST_TEXT + 1] = rows.columns[LEAST_TEXT];
    rows.columns[LEAST_VALUE + 1] = rows.columns[LEAST_VALUE];
    rows.columns[MODE].texts = rows.columns[LEAST_TEXT].holdTexts(null);
  }

  @Override
  public Batch apply(Batch pairs) {
    rows.bytes = pairs.bytes;
    rows.size = 0;
    rows.columns[MODE].bytes = pairs.bytes;
    rows.columns[LEAST_TEXT].bytes = pairs.bytes;
    rows.columns[LEAST_VALUE].clearTexts();
    // The rows of one field come in long stretches, as its counter wrote them.
    long id = 0;
    Offered offered = null;
    for (int row = 0; row < pairs.size; row++) {
      if (pairs.bytes[pairs.from[row]] == FieldName.NAME_ROW) {
        fields.addNameRow(pairs.bytes, pairs.from[row], pairs.to[row]);
        continue;
      }
      if (FieldName.idOf(pairs, row) != id) {
        id = FieldName.idOf(pairs, row);
        offered = offers.computeIfAbsent(id, (long unseen) -> new Offered(fields.found(unseen)));
        readUsual(pairs, row, offered);
        latest = -1;
      }
      add(pairs, row, offered);
    }
    return rows;
  }

  /** Only for a batch's first field, since others would have to read all its rows again. */
  private void readUsual(Batch pairs, int first, Offered offered) {
    Arrays.fill(values.values, first, pairs.size, ValueParser.UNREAD);
    if (first == 0 && offered.trial.onlyParser() instanceof DecimalParser numbers) {
      for (int row = 0; row < pairs.size; row++) {
        cells.set(row, pairs.from[row] + FieldName.ID_BYTES, pairs.to[row]);
      }
      numbers.parseUsual(pairs, cells, values);
    }
  }

  /** A value that can be no extreme and no mode only adds to the counts of the row before it. */
  private void add(Batch pairs, int pair, Offered offered) {
    int from = pairs.from[pair] + FieldName.ID_BYTES;
    int to = pairs.to[pair];
    boolean unread = values.values[pair] == ValueParser.UNREAD;
    Misfit misfit = unread ? offered.trial.read(pairs.bytes, from, to, values, pair) : null;
    if (misfit == Misfit.MISSING && offered.field.style.isTyped()) {
      return;
    }
    if (misfit != null && misfit != Misfit.MISSING) {
      offered.field.doubt = misfit;
    }
    boolean typed = values.values[pair] != ExactSum.ABSENT;
    boolean fraction = typed && values.hasFraction(pair);
    boolean extreme = typed && offered.takesValue(values.values[pair]);
    if (offered.takesText(pairs.bytes, from, to, pairs.count[pair]) || extreme || latest < 0) {
      startRow(pairs, pair, typed);
    }
    rows.count[latest] += pairs.count[pair];
    distinct[latest]++;
    if (fraction) {
      rows.columns[FRACTIONS].values[latest] = 1;
    }
  }

  private void startRow(Batch pairs, int pair, boolean typed) {
    int from = pairs.from[pair] + FieldName.ID_BYTES;
    int to = pairs.to[pair];
    latest = rows.size++;
    if (latest < pair) {
      values.copy(latest, values, pair);
    }
    RankedTexts.set(
        rows.columns[LEAST_VALUE], latest, values, pairs.bytes, from, typed ? to : from);
    rows.columns[LEAST_TEXT].texts.set(latest, from, to);
    rows.columns[MODE].values[latest] = -pairs.count[pair];
    distinct[latest] = 0;
    rows.columns[FRACTIONS].values[latest] = 0;
    rows.kind[latest] = Batch.TEXT;
    rows.from[latest] = pairs.from[pair];
    rows.to[latest] = from;
    rows.count[latest] = 0;
  }
}
