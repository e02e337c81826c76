package bigcount.print.report;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Equal ranges of a round width that cover some numbers.
 *
 * @param oneValueEach whether each can hold only one integer
 */
public record Bins(BigDecimal start, BigDecimal width, int count, boolean oneValueEach)
    implements Scale {
  /** About {@code most} at most. Without fractions, no bin is narrower than 1. */
  public static Bins of(BigDecimal least, BigDecimal greatest, boolean fractions, int most) {
    BigDecimal width = roundWidth(greatest.subtract(least), fractions, most);
    BigDecimal start = least.divide(width, 0, RoundingMode.FLOOR).multiply(width);
    int last = new Bins(start, width, 0, false).indexOf(greatest);
    return new Bins(start, width, last + 1, !fractions && width.compareTo(BigDecimal.ONE) == 0);
  }

  private static BigDecimal roundWidth(BigDecimal span, boolean fractions, int most) {
    int exponent = span.precision() - span.scale() - 3;
    for (exponent = fractions ? exponent : Math.max(0, exponent); ; exponent++) {
      for (int factor : new int[] {1, 2, 5}) {
        BigDecimal width = BigDecimal.valueOf(factor).scaleByPowerOfTen(exponent);
        if (width.multiply(BigDecimal.valueOf(most)).compareTo(span) > 0) {
          return width;
        }
      }
    }
  }

  @Override
  public int indexOf(BigDecimal value) {
    return value.subtract(start).divide(width, 0, RoundingMode.FLOOR).intValue();
  }

  @Override
  public BigDecimal start(int bin) {
    return start.add(width.multiply(BigDecimal.valueOf(bin)));
  }
}
