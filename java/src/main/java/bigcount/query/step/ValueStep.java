package bigcount.query.step;

import bigcount.base.Batch;
import bigcount.format.Records;
import bigcount.value.Misfit;
import bigcount.value.number.MissingValue;

/** A step that gives at most one value for each record. */
public abstract class ValueStep extends FieldStep implements Records.Step {
  /** Any other step takes an empty value for a missing one. */
  private final boolean keepsEmpty;

  ValueStep(StepInput input) {
    super(input.values());
    keepsEmpty = input.word().equals(Steps.TRIM) || input.word().equals(Steps.IGNORE_CASE);
  }

  /** Sets the row's result, or dismisses the value. New bytes go behind {@link Records#block}. */
  abstract void convert(Records records, int row, int from, int to);

  @Override
  public void apply(Records records) {
    for (int row = 0; row < records.size; row++) {
      applyTo(records, row);
    }
    records.use(records.block);
  }

  final void applyTo(Records records, int row) {
    if (records.kind[row] == Batch.NONE) {
      return;
    }
    if (!source.isEmpty(row)) {
      convert(records, row, source.from[row], source.to[row]);
    } else if (keepsEmpty || source.isAbsent(row) || records.isBlank(row, records.separator)) {
      // An empty row of a table stays one.
      result.set(row, source.from[row], source.to[row]);
    } else {
      result.setAbsent(row);
    }
  }

  /** For a value that the step cannot take: it is missing if it says so, and otherwise bad. */
  final void dismiss(Records records, int row, String problem) {
    dismiss(records, row, Misfit.bad(problem, null));
  }

  final void dismiss(Records records, int row, Misfit why) {
    result.setAbsent(row);
    int from = records.trimStart(source.from[row], source.to[row]);
    if (!MissingValue.isMark(records.bytes, from, records.trimEnd(from, source.to[row]))) {
      VectorReader.reject(records, row, source, why);
    }
  }
}
