package bigcount.query.step;

import bigcount.base.Batch;
import bigcount.base.ExactSum;
import bigcount.base.FieldNotes;
import bigcount.base.Slices;
import bigcount.format.Column;
import bigcount.format.Records;
import bigcount.value.Misfit;
import bigcount.value.Type;
import bigcount.value.ValueParser;
import bigcount.value.ValueStyle;
import java.util.Arrays;

/**
 * Reads one field of each batch into a vector. A value that is missing or of another type is absent
 * there, and {@link #rejectMisfits} is for those who cannot do without the latter.
 */
public final class VectorReader extends Values implements Records.Step {

  /**
   * Starts the name under which the totals say that a field had a fraction, although nothing had
   * shown its decimal mark. Saved counts must know, since a later input may show the other.
   */
  public static final String GUESSED_POINT = "guess ";

  private final ValueParser parser;
  private final String field;

  private boolean guessesPoint;

  public VectorReader(Slices cells, Column column, Type type) {
    super(cells);
    field = column.field();
    parser = new ValueStyle(type, column.numbers(), column.times()).newParser();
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
