package bigcount.base;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import bigcount.support.Choices;
import bigcount.support.Plain;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Arrays;
import java.util.regex.Pattern;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Parsing, printing and ordering of numbers, against BigDecimal. */
class NumbersTest {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

  /** Digits on both sides show any read outside the range. */
  private static byte[] amongDigits(String text) {
    return ("9" + text + "9".repeat(Words.SLACK)).getBytes(ISO_8859_1);
  }

  @Property(tries = 3000)
  void aPackedNumberTakesTheSameSortableFormAsAnyNumber(@ForAll long seed) {
    Choices luck = new Choices(seed);
    long digits =
        Long.parseLong(luck.pick("", "-") + luck.digits(1 + luck.below(10)))
            * (luck.oneIn(3) ? 100 : 1);
    int places = luck.below(19);
    ByteBuilder expected = new ByteBuilder(0);
    SortableNumber.append(BigDecimal.valueOf(digits, places), expected);
    ByteBuilder packed = new ByteBuilder(0);
    SortableNumber.append(digits, places, packed);
    assertArrayEquals(expected.toArray(), packed.toArray(), digits + " with " + places + " places");
  }

  /** Null for no number. */
  private static Vector read(String text) {
    NumberParser parser = new NumberParser();
    if (!parser.scan(amongDigits(text), 1, 1 + text.length())) {
      return null;
    }
    Vector number = new Vector();
    parser.store(number, 0);
    return number;
  }

  /** Null for no number. */
  private static Batch parse(String text) {
    Vector number = read(text);
    if (number == null) {
      return null;
    }
    Batch row = new Batch();
    row.kind[0] = Batch.TEXT;
    row.bytes = Words.padded(sortable(text));
    row.to[0] = sortable(text).length;
    Decimals.makeKey(number, row, 0, NumberForm.NEAREST);
    return row;
  }

  private static String printed(String text) {
    Batch row = parse(text);
    if (row == null) {
      return null;
    }
    ByteBuilder out = new ByteBuilder(0);
    if (row.kind[0] == Batch.TEXT) {
      SortableNumber.appendText(row.bytes, 0, row.to[0], out);
    } else {
      row.appendKey(0, out);
    }
    return out.toString();
  }

  private static String spelling(Choices luck) {
    String whole =
        luck.oneIn(4)
            ? BigInteger.ONE
                .shiftLeft(luck.oneIn(2) ? 53 : 63)
                .add(BigInteger.valueOf(luck.below(5) - 2))
                .toString()
            : luck.digits(luck.size(22));
    return luck.pick("", "", "-", "+", "-000")
        + whole
        + luck.pick("", ".", ".000", "." + luck.digits(luck.size(22)))
        + luck.pick("", "", "", "e" + (luck.below(40) - 25), "E" + (luck.below(620) - 340));
  }

  @Property(tries = 8000)
  void aNumberPrintsInItsShortestPlainForm(@ForAll long seed) {
    String text = spelling(new Choices(seed));
    assertEquals(Plain.number(text), printed(text), text);
  }

  @Property(tries = 8000)
  void everyDoubleReadsBackAndPrintsShort(@ForAll long seed) {
    Choices luck = new Choices(seed);
    double value = Double.longBitsToDouble(luck.anyLong() >>> luck.below(64));
    String text = Double.toString(Double.isFinite(value) ? value : 0.1);
    assertEquals(Plain.number(text), printed(text), text);
  }

  /** Rounding is hardest halfway between two doubles, and beside a power of two. */
  @Property(tries = 20_000)
  void aLongFractionBecomesTheNearestDouble(@ForAll long seed) {
    Choices luck = new Choices(seed);
    long step = luck.oneIn(3) ? luck.below(7) - 3 : luck.anyLong() >>> 12;
    long bits = Double.doubleToLongBits(Math.scalb(1.0, luck.below(62) - 8)) + step;
    double lower = Double.longBitsToDouble(bits);
    BigDecimal gap = new BigDecimal(Math.ulp(lower) * (luck.oneIn(3) ? luck.below(16) : 8) / 16);
    MathContext digits = new MathContext(15 + luck.below(4));
    String text = luck.pick("", "-") + new BigDecimal(lower).add(gap, digits).toPlainString();
    assertEquals(Plain.number(text), printed(text), text);
  }

  private static boolean isWithinLimits(String number) {
    String[] parts = number.split("[eE]");
    return parts.length == 1 || Math.abs(Long.parseLong(parts[1])) <= 400;
  }

  private static byte[] sortable(String text) {
    ByteBuilder out = new ByteBuilder(0);
    read(text).appendSortable(0, out);
    return out.toArray();
  }

  @Property(tries = 8000)
  void sortableNumbersKeepValueAndOrder(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String a = luck.oneIn(9) ? "0.0" : spelling(luck);
    String b = luck.oneIn(3) && !a.matches(".*[eE].*") ? a + luck.digits(1) : spelling(luck);
    byte[] bytes = sortable(a);
    assertEquals(
        new BigDecimal(a).compareTo(new BigDecimal(b)),
        Integer.signum(Arrays.compareUnsigned(bytes, sortable(b))),
        a + " and " + b);
    byte[] padded = Words.padded(bytes);
    assertFalse(Search.hasByteBelow(padded, 0, bytes.length, 2), a);
    assertEquals(
        0, new BigDecimal(a).compareTo(SortableNumber.toBigDecimal(padded, 0, bytes.length)), a);
    ByteBuilder text = new ByteBuilder(0);
    SortableNumber.appendText(padded, 0, bytes.length, text);
    assertEquals(new BigDecimal(a).stripTrailingZeros().toPlainString(), text.toString());
  }

  @Property(tries = 2000)
  void sumsAreExact(@ForAll long seed) {
    Choices luck = new Choices(seed);
    ExactSum sum = new ExactSum();
    BigDecimal expected = BigDecimal.ZERO;
    NumberParser parser = new NumberParser();
    for (String text :
        luck.list(
            luck.size(40),
            () ->
                luck.oneIn(9)
                    ? spelling(luck)
                    : luck.pick("", "-")
                        + luck.digits(luck.size(17))
                        + "."
                        + luck.digits(luck.below(3)))) {
      parser.scan(amongDigits(text), 1, 1 + text.length());
      if (parser.toPacked() == ExactSum.WIDE) {
        sum.add(parser.toBigDecimal());
      } else {
        sum.add(parser.toPacked());
      }
      expected = expected.add(new BigDecimal(text));
      assertEquals(0, expected.compareTo(sum.total()), text);
    }
  }

  @Property(tries = 8000)
  void nothingElseIsANumber(@ForAll long seed) {
    String text =
        new Choices(seed)
            .soup(6, "1", "0", "25", ".", "-", "+", "e", "E", " ", "d", "/", ":", "\u00B1");
    boolean number = NUMBER.matcher(text).matches() && isWithinLimits(text);
    assertEquals(number, parse(text) != null, text);
  }

  @Property(tries = 4000, maxDiscardRatio = 20)
  void numbersCompareAsTheyPrint(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String first = spelling(luck);
    String second = spelling(luck);
    Batch a = parse(first);
    Batch b = parse(second);
    Assume.that(a.kind[0] != Batch.TEXT && b.kind[0] == a.kind[0]);
    assertEquals(
        new BigDecimal(Plain.number(first)).compareTo(new BigDecimal(Plain.number(second))),
        Long.compare(a.number[0], b.number[0]),
        first + " against " + second);
  }

  @Property(tries = 500)
  void aRoughValueIsCloseWhateverZerosLead(@ForAll long seed) {
    Choices luck = new Choices(seed);
    boolean zero = luck.oneIn(10);
    String text =
        luck.pick("0", "-000", "0" + luck.digits(zero ? 0 : 20))
            + "."
            + "0".repeat(luck.below(40))
            + (zero ? "e400" : luck.digits(luck.below(30)) + luck.pick("", "e-30", "e200"));

    double exact = new BigDecimal(text).doubleValue();
    assertEquals(exact, read(text).rough(0), Math.abs(exact) * 1e-13 + Double.MIN_VALUE, text);
  }

  @Example
  void integersSurviveAtEveryLengthAndAtTheExtremes() {
    Choices luck = new Choices(4);
    for (long power = 1; power > 0; power = power > Long.MAX_VALUE / 10 ? 0 : power * 10) {
      for (long value :
          new long[] {power - 1, power, power + Math.floorMod(luck.anyLong(), power)}) {
        assertRoundTrip(value);
        assertRoundTrip(-value);
      }
    }
    assertRoundTrip(Long.MAX_VALUE);
    assertRoundTrip(Long.MIN_VALUE);
  }

  private static void assertRoundTrip(long value) {
    String text = Long.toString(value);
    assertEquals(text, new ByteBuilder(0).addInteger(value).toString());
    assertEquals(text, printed(text));
    assertEquals(
        Math.max(-1, value),
        Math.max(-1, Digits.parse(amongDigits(text), 1, Math.min(19, text.length()))));
  }
}
