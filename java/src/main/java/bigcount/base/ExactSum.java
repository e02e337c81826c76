package bigcount.base;

import java.math.BigDecimal;

/**
 * An exact running total. Nearly every decimal fits a long, packed as its digits and, in the lowest
 * bits, its number of places; the rare one that does not is a BigDecimal.
 */
public final class ExactSum {
  private static final int PLACE_BITS = 5;
  private static final int PLACE_MASK = (1 << PLACE_BITS) - 1;
  static final int MOST_PLACES = 18;

  /** What stands for a packed number if it does not fit. */
  public static final long WIDE = PLACE_MASK;

  /** What stands for no number at all, such as the lowest of none. */
  public static final long ABSENT = PLACE_MASK - 1;

  /** The total is the two together. */
  private long packed;

  private BigDecimal overflow = BigDecimal.ZERO;

  public static long pack(long digits, int places) {
    return digits << PLACE_BITS >> PLACE_BITS == digits && places <= MOST_PLACES
        ? digits << PLACE_BITS | places
        : WIDE;
  }

  /** A mark that is no number and not {@link #WIDE} itself, and carries an index. */
  public static long reference(int index) {
    return (long) index + 1 << PLACE_BITS | WIDE;
  }

  public static boolean isReference(long value) {
    return (value & PLACE_MASK) == WIDE;
  }

  public static int indexOf(long reference) {
    return (int) (reference >> PLACE_BITS) - 1;
  }

  public static long digits(long value) {
    return value >> PLACE_BITS;
  }

  public static int places(long value) {
    return (int) value & PLACE_MASK;
  }

  /** It is 0 only if both are numbers with the same places, which add up and compare as longs. */
  public static long unlike(long a, long b) {
    return (a ^ b) & PLACE_MASK | (b & PLACE_MASK) + (PLACE_MASK + 1 - ABSENT) >> PLACE_BITS;
  }

  /** Null for {@link #ABSENT}. */
  public static BigDecimal toBigDecimal(long value) {
    return value == ABSENT ? null : BigDecimal.valueOf(digits(value), places(value));
  }

  /** The sum, or {@link #WIDE} if that or either number does not fit. */
  public static long add(long a, long b) {
    int placesOfA = (int) a & PLACE_MASK;
    int placesOfB = (int) b & PLACE_MASK;
    if (placesOfA == placesOfB) {
      return pack((a >> PLACE_BITS) + (b >> PLACE_BITS), placesOfA);
    }
    int places = Math.max(placesOfA, placesOfB);
    if (places > MOST_PLACES) {
      return WIDE;
    }
    long shifted =
        times(placesOfA < places ? a : b, Digits.powerOfTen(Math.abs(placesOfA - placesOfB)));
    return shifted == WIDE
        ? WIDE
        : pack((shifted >> PLACE_BITS) + ((placesOfA < places ? b : a) >> PLACE_BITS), places);
  }

  /** The product, or {@link #WIDE}. */
  public static long times(long value, long factor) {
    long digits = value >> PLACE_BITS;
    long product = digits * factor;
    return Math.multiplyHigh(digits, factor) == product >> 63
        ? pack(product, (int) value & PLACE_MASK)
        : WIDE;
  }

  /** The product of two packed numbers, or {@link #WIDE}. */
  public static long product(long a, long b) {
    long product = times(a, digits(b));
    return pack(digits(product), places(product) + places(b));
  }

  /** {@link Decimals#quotient} of two packed numbers, or {@link #WIDE}; absent if b is zero. */
  public static long quotient(long a, long b) {
    long above = add(a, pack(0, places(b)));
    long below = add(b, pack(0, places(a)));
    // Doubles that hold both exactly round the quotient once.
    long larger = Math.max(Math.abs(digits(above)), Math.abs(digits(below)));
    if (above == WIDE || below == WIDE || larger > Decimals.EXACT_LIMIT) {
      return WIDE;
    }
    return digits(b) == 0 ? ABSENT : Decimals.toPacked((double) digits(above) / digits(below));
  }

  /** The greatest multiple of a positive step that is at most the value, or {@link #WIDE}. */
  public static long roundDown(long value, long step) {
    long above = add(value, pack(0, places(step)));
    long below = add(step, pack(0, places(value)));
    return above == WIDE || below == WIDE
        ? WIDE
        : times(step, Math.floorDiv(digits(above), digits(below)));
  }

  /** Orders two packed numbers, neither of them wide. */
  public static int compare(long a, long b) {
    if ((a & PLACE_MASK) == (b & PLACE_MASK)) {
      return Long.compare(a, b);
    }
    long difference = add(a, times(b, -1));
    return difference != WIDE
        ? Long.signum(difference >> PLACE_BITS)
        : toBigDecimal(a).compareTo(toBigDecimal(b));
  }

  /** Adds a packed number that is not wide. */
  public void add(long value) {
    long sum = add(packed, value);
    if (sum == WIDE) {
      add(toBigDecimal(packed));
    }
    packed = sum == WIDE ? value : sum;
  }

  /** Adds a row's numeric key as often as it occurs. */
  public void addKey(Batch batch, int row) {
    long key =
        switch (batch.kind[row]) {
          case Batch.INTEGER -> pack(batch.number[row], 0);
          case Batch.DECIMAL -> Decimals.toPacked(Decimals.value(batch.number[row]));
          default -> SortableNumber.toPacked(batch.bytes, batch.from[row], batch.to[row]);
        };
    long product = key == WIDE ? WIDE : times(key, batch.count[row]);
    if (product == WIDE) {
      add(batch.numberOf(row).multiply(BigDecimal.valueOf(batch.count[row])));
    } else {
      add(product);
    }
  }

  public void add(BigDecimal value) {
    overflow = overflow.add(value);
  }

  public BigDecimal total() {
    return overflow.add(toBigDecimal(packed));
  }

  /** The total as one packed number, or {@link #WIDE}. */
  public long packed() {
    return overflow.signum() == 0 ? packed : WIDE;
  }
}
