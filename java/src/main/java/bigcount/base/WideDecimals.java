package bigcount.base;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;

/**
 * Exact running totals of any size, all in one array. With a BigDecimal for each key, most of the
 * time went to the garbage collector.
 *
 * <p>A total is a series of limbs, each worth 10^18 times the one before, with the decimal point
 * between two of them. A limb lies between -10^18 and 10^18, and has a sign of its own.
 */
public final class WideDecimals {
  private static final int LIMB_DIGITS = 18;
  private static final long BASE = Digits.powerOfTen(LIMB_DIGITS);

  /** Before a total's limbs stand the number of the first, and how many there are. */
  private static final int HEADER = 2;

  private final LongArrayList pool = new LongArrayList();

  /** Where each total stands in the pool. It moves to the end when it needs more limbs. */
  private final IntArrayList places = new IntArrayList();

  private final NumberParser parser = new NumberParser();

  public void removeAll() {
    pool.clear();
    places.clear();
  }

  /** The memory in use. */
  public long bytes() {
    return (long) pool.size() * Long.BYTES + (long) places.size() * Integer.BYTES;
  }

  /** Starts a total at 0, and returns its index. */
  public int create() {
    places.add(pool.size());
    pool.size(pool.size() + HEADER);
    return places.size() - 1;
  }

  public void setToZero(int index) {
    int first = places.getInt(index) + HEADER;
    Arrays.fill(pool.elements(), first, first + limbCount(first - HEADER), 0);
  }

  /** Adds a row's value, or takes it away if the sign is -1. */
  public void add(int index, Vector column, int row, int sign) {
    if (!column.isWide(row)) {
      addPacked(index, column.values[row], sign);
      return;
    }
    parser.scanStored(column.wideText(row));
    int power = parser.powerOfLastDigit();
    int place = reserve(index, power, power + parser.digitCount());
    int factor = parser.isNegative() ? -sign : sign;
    for (int end = parser.digitCount(); end > 0; end -= LIMB_DIGITS, power += LIMB_DIGITS) {
      add(place, factor * parser.digits(Math.max(0, end - LIMB_DIGITS), end), power);
    }
  }

  /** As above, for a number that {@link ExactSum} has packed. */
  public void addPacked(int index, long packed, int sign) {
    if (ExactSum.digits(packed) != 0) {
      int power = -ExactSum.places(packed);
      add(reserve(index, power, power + LIMB_DIGITS), sign * ExactSum.digits(packed), power);
    }
  }

  /** Adds up to 18 digits, times a power of ten. They fall into two limbs. */
  private void add(int place, long digits, int power) {
    long[] limbs = pool.elements();
    int at = place + HEADER + Math.floorDiv(power, LIMB_DIGITS) - firstLimb(place);
    int shift = Math.floorMod(power, LIMB_DIGITS);
    long divisor = Digits.powerOfTen(LIMB_DIGITS - shift);
    long upper = digits / divisor;
    long carry = (digits - upper * divisor) * Digits.powerOfTen(shift);
    for (; carry != 0 || upper != 0; at++) {
      long sum = limbs[at] + carry;
      limbs[at] = sum % BASE;
      carry = sum / BASE + upper;
      upper = 0;
    }
  }

  /**
   * Gives a total the limbs for a range of powers, and returns its place. One more limb above them
   * takes the carries, which would fill it only after 10^18 additions.
   */
  private int reserve(int index, int lowestPower, int highestPower) {
    int place = places.getInt(index);
    int count = limbCount(place);
    int first = Math.floorDiv(lowestPower, LIMB_DIGITS);
    int end = Math.floorDiv(highestPower, LIMB_DIGITS) + 2;
    if (count > 0) {
      first = Math.min(first, firstLimb(place));
      end = Math.max(end, firstLimb(place) + count);
    }
    if (end - first == count) {
      return place;
    }
    int moved = pool.size();
    pool.add(first);
    pool.add(end - first);
    for (int limb = first; limb < end; limb++) {
      int old = limb - firstLimb(place);
      pool.add(old >= 0 && old < count ? pool.getLong(place + HEADER + old) : 0);
    }
    places.set(index, moved);
    return moved;
  }

  private int firstLimb(int place) {
    return (int) pool.getLong(place);
  }

  private int limbCount(int place) {
    return (int) pool.getLong(place + 1);
  }

  /** The highest limb that is not 0 outweighs all those below it. */
  public int signum(int index) {
    int first = places.getInt(index) + HEADER;
    for (int at = first + limbCount(first - HEADER) - 1; at >= first; at--) {
      if (pool.getLong(at) != 0) {
        return Long.signum(pool.getLong(at));
      }
    }
    return 0;
  }

  /** Makes a total the value of a row. */
  public void store(int index, Vector column, int row) {
    int sign = signum(index);
    if (sign == 0) {
      column.set(row, 0);
      return;
    }
    int place = places.getInt(index);
    int first = place + HEADER;
    int last = first + limbCount(place) - 1;
    long[] limbs = pool.elements();
    // Borrowing gives every limb the total's sign.
    for (int at = first; at < last; at++) {
      if (Long.signum(limbs[at]) == -sign) {
        limbs[at] += sign * BASE;
        limbs[at + 1] -= sign;
      }
    }
    while (limbs[last] == 0) {
      last--;
    }
    ByteBuilder text = column.startWide(row).addInteger(limbs[last]);
    for (int at = last - 1; at >= first; at--) {
      appendLimb(Math.abs(limbs[at]), text);
    }
    int power = firstLimb(place) * LIMB_DIGITS;
    for (; text.array()[text.size() - 1] == '0'; power++) {
      text.resize(text.size() - 1);
    }
    text.add('E').addInteger(power);
  }

  /** Writes all 18 digits, by way of a leading 1 that is then overwritten. */
  private static void appendLimb(long limb, ByteBuilder text) {
    int before = text.size() - 1;
    byte kept = text.array()[before];
    text.resize(before);
    text.addInteger(BASE + limb).array()[before] = kept;
  }
}
