package bigcount.query.step;

import bigcount.base.ByteBuilder;
import bigcount.base.Digits;

/** Writes the numbers that steps work out, with no exponent and no zeros at a fraction's end. */
final class PlainDecimal {
  private PlainDecimal() {}

  /** Appends {@code digits} times ten to the power of minus {@code places}. */
  static void append(long digits, int places, ByteBuilder out) {
    long rest = Math.abs(digits);
    int fraction = places;
    for (; fraction > 0 && rest % 10 == 0; fraction--) {
      rest /= 10;
    }
    if (digits < 0) {
      out.add('-');
    }
    if (fraction == 0) {
      out.addInteger(rest);
      return;
    }
    long unit = Digits.powerOfTen(fraction);
    int point = out.addInteger(rest / unit).size();
    // The leading 1 keeps the fraction's zeros, and then gives way to the point.
    out.addInteger(unit + rest % unit).array()[point] = '.';
  }
}
