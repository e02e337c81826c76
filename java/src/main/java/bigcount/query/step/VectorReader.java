package bigcount.query.step;

import bigcount.base.Batch;
import bigcount.base.ExactSum;
import bigcount.base.FieldNotes;
import bigcount.base.Slices;
import bigcount.base.Vector;
import bigcount.format.Column;
import bigcount.format.Records;
import bigcount.value.Misfit;
import bigcount.value.Type;
import bigcount.value.ValueParser;
import java.util.Arrays;

/**
 * Reads one field of each batch into a vector. A value that is missing or of another type is absent
 * there, and {@link #rejectMisfits} is for those who cannot do without the latter.
 */
public final class VectorReader implements Records.Step {
  /** A value with more places is an outlier, and sums would not have room if all followed it. */
  private static final int MOST_SHARED_PLACES = 8;

  /**
   * Starts the name under which the totals say that a field had a fraction, although nothing had
   * shown its decimal mark. Saved counts must know, since a later input may show the other.
   */
  public static final String GUESSED_POINT = "guess ";

  public final Vector vector = new Vector();
  public final Slices cells;

  /** Why each row's value was turned down; null if it was read, or is missing. */
  private final Misfit[] misfits = new Misfit[Batch.CAPACITY];

  private final ValueParser parser;
  private final String field;
  private boolean anyMisfit;
  private boolean guessesPoint;

  /** The most places that a value has had, apart from the outliers. */
  private int scale;

  /** The last unit that was found to be the field's. */
  private String unit = "";

  public VectorReader(Slices cells, Column column, Type type) {
    this.cells = cells;
    field = column.field();
    parser = ValueParser.of(type, column.numbers(), column.times());
    guessesPoint = type == Type.NUMBER && !column.numbers().isShown();
  }

  @Override
  public void apply(Records records) {
    if (anyMisfit) {
      Arrays.fill(misfits, null);
      anyMisfit = false;
    }
    if (parser.parseUsual(records, cells, vector)) {
      for (int row = 0; row < records.size; row++) {
        if (vector.values[row] == ValueParser.UNREAD) {
          read(records, row);
        }
      }
    }
    if (guessesPoint && hasFraction(records.size)) {
      records.totals.readings.put(GUESSED_POINT + field, "");
      guessesPoint = false;
    }
  }

  /**
   * Dropped rows lie at random, so this does not branch on them. A wide number may be a fraction.
   */
  private boolean hasFraction(int size) {
    long seen = 0;
    for (int row = 0; row < size; row++) {
      seen |= 1L << ExactSum.places(vector.values[row]);
    }
    return (seen & ~(1L | 1L << ExactSum.ABSENT)) != 0;
  }

  private void read(Records records, int row) {
    if (records.kind[row] != Batch.TEXT) {
      vector.values[row] = ExactSum.ABSENT;
    } else if (parser.parse(records.bytes, cells.from[row], cells.to[row], vector, row)) {
      if (!parser.unit().isEmpty() && !parser.unit().equals(unit)) {
        checkUnit(records, row);
      }
    } else if (parser.misfit() != Misfit.MISSING) {
      misfits[row] = parser.misfit();
      anyMisfit = true;
    }
  }

  /** Even --skip-bad stops here, since which unit a reader meets first depends on the cut. */
  private void checkUnit(Records records, int row) {
    unit = records.totals.fields.noteUnit(field, parser.unit());
    if (!unit.equals(parser.unit())) {
      String problem = "is in " + parser.unit() + " where other amounts are in " + unit;
      reject(records, row, cells, Misfit.open(problem, FieldNotes.unitAdvice(field)));
    }
  }

  /** Null unless the row's value is there and cannot be read. */
  public Misfit misfit(int row) {
    return misfits[row];
  }

  /** The currency or percent sign that the field's values have had so far; empty for none. */
  public String unit() {
    return unit;
  }

  /** Rejects the misfits, and gives the other values one number of places where that fits. */
  public void applyStrictly(Records records) {
    rejectMisfits(records);
    while (!align(vector.values, records.size)) {
      scale++;
    }
  }

  /** False at a value that has more places than the scale. */
  private boolean align(long[] values, int size) {
    for (int row = 0; row < size; row++) {
      int places = ExactSum.places(values[row]);
      if (places < scale) {
        long aligned = ExactSum.add(values[row], ExactSum.pack(0, scale));
        values[row] = aligned == ExactSum.WIDE ? values[row] : aligned;
      } else if (places > scale && places <= MOST_SHARED_PLACES) {
        return false;
      }
    }
    return true;
  }

  /** Skips the rows whose values could not be read as bad, or stops the run. */
  public void rejectMisfits(Records records) {
    for (int row = 0; anyMisfit && row < records.size; row++) {
      if (misfits[row] != null && records.kind[row] != Batch.NONE) {
        reject(records, row, cells, misfits[row]);
      }
    }
  }

  /** Skips a row as bad for the value in one of its fields, or stops the run. */
  public static void reject(Records records, int row, Slices cells, Misfit why) {
    int from = records.trimStart(cells.from[row], cells.to[row]);
    int to = records.trimEnd(from, cells.to[row]);
    if (why.needsOption()) {
      records.refuse(row, from, to, why.problem(), why.advice());
    }
    records.reject(row, from, to, why.problem(), why.advice());
  }
}
