package bigcount.query.step;

import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.Digits;
import bigcount.base.ExactSum;
import bigcount.base.Totals.Outcome;
import bigcount.format.NumberReader;
import bigcount.format.Records;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** A number rounded down to a multiple of a width, exactly. */
final class Bin extends ValueStep {
  /** A long holds the digits of so many places, and their product with as many more. */
  private static final int FEW_DIGITS = 9;

  private final NumberReader numbers;
  private final BigDecimal width;

  /** 0 if the width has too many digits for the arithmetic on longs. */
  private final long widthDigits;

  Bin(StepInput input) {
    super(input);
    numbers = new NumberReader(input.column());
    width = new BigDecimal(input.word().substring("bin".length()));
    widthDigits =
        width.precision() <= FEW_DIGITS && width.scale() <= FEW_DIGITS
            ? width.unscaledValue().longValue()
            : 0;
  }

  @Override
  void convert(Records records, int row, int from, int to) {
    if (numbers.scan(records, row, from, to)) {
      int start = records.block.size();
      if (!appendShort(numbers.parser.toPacked(), records.block)) {
        BigDecimal bins = numbers.parser.toBigDecimal().divide(width, 0, RoundingMode.FLOOR);
        records.block.add(Decimals.plain(bins.multiply(width)));
      }
      result.set(row, start, records.block.size());
    } else if (numbers.isMissing(records)) {
      result.setAbsent(row);
    } else {
      numbers.dismiss(records, row, Outcome.MISSING);
    }
  }

  /** False, with nothing added, if longs cannot hold the numbers. */
  private boolean appendShort(long packed, ByteBuilder out) {
    if (packed == ExactSum.WIDE || widthDigits == 0) {
      return false;
    }
    long digits = ExactSum.digits(packed);
    int morePlaces = ExactSum.places(packed) - width.scale();
    if (morePlaces < 0
        ? Math.abs(digits) >= Digits.powerOfTen(FEW_DIGITS)
        : morePlaces > 2 * FEW_DIGITS) {
      return false;
    }
    long scaled =
        morePlaces < 0
            ? digits * Digits.powerOfTen(-morePlaces)
            : Math.floorDiv(digits, Digits.powerOfTen(morePlaces));
    PlainDecimal.append(scaled - Math.floorMod(scaled, widthDigits), width.scale(), out);
    return true;
  }
}
