package bigcount.query.scan;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Digits;
import bigcount.base.NumberForm;
import bigcount.base.NumberParser;
import bigcount.base.SortableNumber;
import bigcount.base.Totals.Outcome;
import bigcount.base.Words;
import bigcount.format.NumberReader;
import bigcount.format.RecordFormat;
import bigcount.format.Records;

/** Turns each key into a number, in the form that the sink asks for. */
final class NumberShaper implements Records.Step {
  private final NumberReader reader;
  private final NumberParser parser;
  private final NumberForm form;

  /**
   * Once spellings and numbers are mixed, the merge must make text of them all; here it is cheaper.
   */
  private boolean sawUnusualSpelling;

  NumberShaper(NumberReader reader, NumberForm form) {
    this.reader = reader;
    parser = reader.parser;
    this.form = form;
  }

  @Override
  public void apply(Records records) {
    if (form == NumberForm.SORTABLE) {
      shapeSortable(records);
      return;
    }
    int row = sawUnusualSpelling ? 0 : parseIntegers(records);
    for (row = parsePlain(records, row); row < records.size; row = parsePlain(records, row + 1)) {
      if (records.kind[row] != Batch.NONE) {
        shape(records, row);
      }
    }
  }

  private void shapeSortable(Records records) {
    for (int row = sortableIntegers(records, 0);
        row < records.size;
        row = sortableIntegers(records, row + 1)) {
      shape(records, row);
    }
  }

  /** Returns the first row that is no short integer, or the end. */
  private static int sortableIntegers(Records records, int first) {
    ByteBuilder block = records.block;
    byte[] bytes = block.reserve(Long.BYTES * records.size);
    int at = block.size();
    int row = first;
    for (; row < records.size; row++) {
      if (records.kind[row] != Batch.TEXT) {
        continue;
      }
      long number = SortableNumber.ofShortInteger(bytes, records.from[row], records.length(row));
      if (number == 0) {
        break;
      }
      Words.put(bytes, at, number);
      records.from[row] = at;
      at += Words.width(number);
      records.to[row] = at;
    }
    block.resize(at);
    records.use(block);
    return row;
  }

  /** Returns the first row that is not bare digits, or the end. */
  private int parseIntegers(Records records) {
    byte[] bytes = records.bytes;
    boolean written = form == NumberForm.WRITTEN;
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.TEXT) {
        continue;
      }
      int length = records.to[row] - records.from[row];
      long value =
          length > 0 && length < Digits.MAX_LENGTH
              ? Digits.parse(bytes, records.from[row], length)
              : -1;
      if (value < 0 || written && bytes[records.from[row]] == '0' && length > 1) {
        return row;
      }
      records.number[row] = value;
      records.kind[row] = Batch.INTEGER;
    }
    return records.size;
  }

  /** Returns the first row that is no long or double as it stands, or the end. */
  private int parsePlain(Records records, int first) {
    if (form != NumberForm.ROUNDED && form != NumberForm.DOUBLES
        || !reader.style.readsPointAsDecimal()) {
      return first;
    }
    byte[] bytes = records.bytes;
    for (int row = first; row < records.size; row++) {
      if (records.kind[row] != Batch.TEXT) {
        continue;
      }
      byte kind = parser.parse(bytes, records.from[row], records.to[row]);
      if (kind == Batch.NONE || kind == Batch.TEXT) {
        return row;
      }
      records.number[row] = parser.number();
      records.kind[row] = kind;
    }
    return records.size;
  }

  private void shape(Records records, int row) {
    // Saved counts hold integers among their text.
    if (records.kind[row] != Batch.TEXT) {
      return;
    }
    int from = records.from[row];
    int to = records.to[row];
    if (!reader.scan(records, row, from, to)) {
      shapeNoNumber(records, row);
      return;
    }
    byte kind = kind(records, from, to);
    if (kind != Batch.TEXT) {
      records.number[row] = parser.number();
      records.kind[row] = kind;
      return;
    }
    int start = records.block.size();
    parser.appendSortable(records.block);
    finishText(records, row, start);
  }

  private byte kind(Records records, int from, int to) {
    if (form == NumberForm.SORTABLE || sawUnusualSpelling) {
      return Batch.TEXT;
    }
    byte kind = parser.convert();
    if (form == NumberForm.DOUBLES && kind == Batch.TEXT) {
      return parser.roundToDouble();
    }
    if (form == NumberForm.WRITTEN && kind != Batch.TEXT) {
      sawUnusualSpelling = !parser.isUsualSpelling(records.bytes, from, to);
      return sawUnusualSpelling ? Batch.TEXT : kind;
    }
    return form == NumberForm.EXACT && !parser.isExact(kind) ? Batch.TEXT : kind;
  }

  private void finishText(Records records, int row, int start) {
    if (form == NumberForm.WRITTEN) {
      SortableNumber.appendSpelling(
          records.bytes, records.from[row], records.to[row], records.block);
    }
    records.rewrite(row, start);
  }

  private void shapeNoNumber(Records records, int row) {
    if (form == NumberForm.WRITTEN && reader.isMissing(records)) {
      int start = records.block.size();
      records.block.add(SortableNumber.MISSING);
      finishText(records, row, start);
    } else if (!records.tolerance.keepEmpty()
        && !records.weighted
        && records.isBlank(row, RecordFormat.NO_SEPARATOR)) {
      records.drop(row, Outcome.BLANK);
    } else {
      reader.dismiss(records, row, Outcome.MISSING);
    }
  }
}
