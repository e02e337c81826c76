package bigcount.command.describe;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.ExactSum;
import bigcount.base.KeySink;
import bigcount.base.Vector;
import bigcount.engine.group.RankedTexts;
import bigcount.engine.merge.RowSink;
import bigcount.value.Misfit;
import bigcount.value.TypeTrial;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.List;

/**
 * Makes each merged pair of a field and a value a row of that field, on one thread. The extremes
 * are kept both by type and by bytes, since the very last value can show that a field is text.
 */
final class FieldFold implements RowSink {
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

  private final KnownFields fields;
  private final KeySink counter;
  private final Long2ObjectOpenHashMap<TypeTrial> trials = new Long2ObjectOpenHashMap<>();
  private final Batch rows = new Batch();
  private final Vector values = new Vector();

  FieldFold(KnownFields fields, KeySink counter) {
    this.fields = fields;
    this.counter = counter;
    rows.carry(COLUMNS);
    rows.weighted = true;
    Arrays.fill(rows.columns[DISTINCT].values, 1);
    rows.columns[LEAST_TEXT + 1] = rows.columns[LEAST_TEXT];
    rows.columns[LEAST_VALUE + 1] = rows.columns[LEAST_VALUE];
    rows.columns[MODE].texts = rows.columns[LEAST_TEXT].holdTexts(null);
  }

  @Override
  public void accept(Batch pairs) {
    rows.bytes = pairs.bytes;
    rows.size = 0;
    rows.columns[MODE].bytes = pairs.bytes;
    rows.columns[LEAST_TEXT].bytes = pairs.bytes;
    rows.columns[LEAST_VALUE].clearTexts();
    // The rows of one field come in long stretches, as its counter wrote them.
    long id = 0;
    KnownFields.Found field = null;
    TypeTrial trial = null;
    for (int row = 0; row < pairs.size; row++) {
      if (pairs.bytes[pairs.from[row]] == FieldName.NAME_ROW) {
        fields.addNameRow(pairs.bytes, pairs.from[row], pairs.to[row]);
        continue;
      }
      if (FieldName.idOf(pairs, row) != id) {
        id = FieldName.idOf(pairs, row);
        field = fields.found(id);
        trial = trialOf(id, field);
      }
      add(pairs, row, field, trial);
    }
    counter.accept(rows);
  }

  private TypeTrial trialOf(long id, KnownFields.Found field) {
    if (!trials.containsKey(id)) {
      trials.put(id, new TypeTrial(field.style, field.seen));
    }
    return trials.get(id);
  }

  private void add(Batch pairs, int pair, KnownFields.Found field, TypeTrial trial) {
    int row = rows.size;
    int from = pairs.from[pair] + FieldName.ID_BYTES;
    int to = pairs.to[pair];
    Misfit misfit = trial.read(pairs.bytes, from, to, values, row);
    if (misfit == Misfit.MISSING && field.style.isTyped()) {
      return;
    }
    field.doubt = misfit == null || misfit == Misfit.MISSING ? field.doubt : misfit;
    boolean typed = values.values[row] != ExactSum.ABSENT;
    RankedTexts.set(rows.columns[LEAST_VALUE], row, values, pairs.bytes, from, typed ? to : from);
    rows.columns[LEAST_TEXT].texts.set(row, from, to);
    rows.columns[MODE].values[row] = -pairs.count[pair];
    rows.columns[FRACTIONS].values[row] = typed && values.hasFraction(row) ? 1 : 0;
    rows.kind[row] = Batch.TEXT;
    rows.from[row] = pairs.from[pair];
    rows.to[row] = from;
    rows.count[rows.size++] = pairs.count[pair];
  }

  @Override
  public void finish() {
    counter.finish();
  }
}
