package bigcount.value.address;

import bigcount.base.Ascii;
import bigcount.base.Digits;
import bigcount.base.FileBytes;
import bigcount.base.Search;
import bigcount.base.Vector;
import bigcount.base.Words;
import bigcount.value.Misfit;
import bigcount.value.ValueParser;
import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * Reads IPv4 and IPv6 addresses, and holds the last one as 128 bits. For one thread. An IPv4
 * address and its mapped form, ::ffff:192.0.2.1, are the same address.
 */
public final class AddressParser extends ValueParser {
  public static final Misfit NO_ADDRESS = Misfit.bad("is no address", null);

  private static final long MAPPED = 0xFFFFL << 32;
  private static final int SHORTEST_DOTTED = "0.0.0.0".length();
  private static final int LONGEST_DOTTED = "255.255.255.255".length();

  /** Where the text of the last address that {@link #read} took lies, without brackets or port. */
  public int textFrom;

  public int textTo;

  long high;
  long low;

  /** The 32 bits of an IPv4 address that is written as IPv6, or -1. */
  public static long mapped(byte[] bytes, int from, int to) {
    if (Search.indexOf(bytes, from, to, ':') == to) {
      return -1;
    }
    AddressParser parser = new AddressParser();
    return parser.readIpv6(bytes, from, to) && parser.isIpv4() ? parser.low & 0xFFFFFFFFL : -1;
  }

  /** A network, such as 192.0.2.0/24, stands where its address does. */
  @Override
  protected Misfit read(byte[] bytes, int from, int to, Vector into, int row) {
    int slash = Search.indexOf(bytes, from, to, '/');
    if (!read(bytes, from, slash) || slash < to && decimal(bytes, slash + 1, to) < 0) {
      return NO_ADDRESS;
    }
    if (high == 0 && low >= 0) {
      into.set(row, low);
    } else {
      into.set(
          row, new BigDecimal(new BigInteger(1, FileBytes.ofLongs(new long[] {high, low}, 2))));
    }
    return null;
  }

  boolean isIpv4() {
    return high == 0 && low >>> 32 == MAPPED >>> 32;
  }

  /** Whether the bytes are an address and nothing else. */
  boolean readBare(byte[] bytes, int from, int to) {
    return readIpv4(bytes, from, to) || readIpv6(bytes, from, to);
  }

  /** Whether the bytes are an address. Outer blanks, a port and a scope are ignored. */
  public boolean read(byte[] bytes, int start, int end) {
    textFrom = start;
    textTo = end;
    return readIpv4(bytes, start, end) || readDecorated(bytes, start, end);
  }

  private boolean readDecorated(byte[] bytes, int start, int end) {
    int from = Ascii.skipBlanks(bytes, start, end);
    int to = Ascii.trimEnd(bytes, from, end);
    int colon = Search.indexOf(bytes, from, to, ':');
    textFrom = from;
    textTo = colon;
    if (readIpv4(bytes, from, colon)) {
      return isPortOrNothing(bytes, colon, to);
    }
    if (colon == to) {
      return false;
    }
    if (bytes[from] == '[') {
      int close = Search.indexOf(bytes, from, to, ']');
      return close < to
          && isPortOrNothing(bytes, close + 1, to)
          && readScoped(bytes, from + 1, close);
    }
    // With no brackets, a port shows only where it cannot be the address's last group.
    int port = Search.lastIndexOf(bytes, from, to, ':');
    return readScoped(bytes, from, to)
        || isPortOrNothing(bytes, port, to) && readScoped(bytes, from, port);
  }

  private boolean readScoped(byte[] bytes, int from, int to) {
    textFrom = from;
    textTo = to;
    return readIpv6(bytes, from, Search.indexOf(bytes, from, to, '%'));
  }

  private static boolean isPortOrNothing(byte[] bytes, int from, int to) {
    return from == to || bytes[from] == ':' && decimal(bytes, from + 1, to) >= 0;
  }

  /** The value of one to five digits, or -1. */
  static int decimal(byte[] bytes, int from, int to) {
    return from < to && to - from <= 5 ? (int) Digits.parse(bytes, from, to - from) : -1;
  }

  private boolean readIpv4(byte[] bytes, int from, int to) {
    long address = dotted(bytes, from, to, true);
    high = 0;
    low = MAPPED | address;
    return address >= 0;
  }

  /** The 32 bits of a.b.c.d, or -1. With {@code padded}, its parts may start with zeros. */
  public static long dotted(byte[] bytes, int from, int to, boolean padded) {
    if (to - from < SHORTEST_DOTTED || to - from > LONGEST_DOTTED) {
      return -1;
    }
    // All the parts' ends are found first, so that no part waits for the one before it.
    int ends = notDigits(bytes, from) | notDigits(bytes, from + 8) << 8 | -1 << to - from;
    int first = from + Integer.numberOfTrailingZeros(ends);
    ends &= ends - 1;
    int second = from + Integer.numberOfTrailingZeros(ends);
    ends &= ends - 1;
    int third = from + Integer.numberOfTrailingZeros(ends);
    int last = from + Integer.numberOfTrailingZeros(ends & ends - 1);
    if ((last ^ to | bytes[first] ^ '.' | bytes[second] ^ '.' | bytes[third] ^ '.') != 0) {
      return -1;
    }
    int zeros = padded ? 0 : -1;
    long address = part(bytes, from, first, zeros) << 8 | part(bytes, first + 1, second, zeros);
    address = address << 8 | part(bytes, second + 1, third, zeros);
    address = address << 8 | part(bytes, third + 1, last, zeros);
    return address | address >> 63;
  }

  /**
   * The value of some digits; negative unless it is a part of an address. {@code zeros} is all ones
   * to refuse leading zeros. Parts differ in length at random, so nothing branches on it.
   */
  private static long part(byte[] bytes, int from, int to, int zeros) {
    int length = to - from;
    int word = (int) Words.get(bytes, from);
    int digits = word << 8 * (3 - length) & 0x0F0F0F;
    int value = (digits & 0xFF) * 100 + (digits >> 8 & 0xFF) * 10 + (digits >> 16);
    int misfits = length - 1 | 3 - length | 255 - value | (word & 0xF) - 1 & 1 - length & zeros;
    return value | misfits >> 31;
  }

  /** A bit for each of eight bytes. The multiplication moves their high bits side by side. */
  private static int notDigits(byte[] bytes, int at) {
    return (int) (Words.notDigits(Words.get(bytes, at)) * 0x0002040810204081L >>> 56);
  }

  private boolean readIpv6(byte[] bytes, int from, int to) {
    int gap = from;
    while (gap + 1 < to && (bytes[gap] != ':' || bytes[gap + 1] != ':')) {
      gap++;
    }
    high = 0;
    low = 0;
    if (gap + 1 >= to) {
      return shiftInGroups(bytes, from, to, true) == 8;
    }
    int before = shiftInGroups(bytes, from, gap, false);
    int tail = gap + 2;
    // An IPv4 address at the end stands for two groups.
    int lastGroups = tail == to ? 0 : Search.indexOf(bytes, tail, to, '.') < to ? 2 : 1;
    int written = before + Search.count(bytes, tail, to, ':') + lastGroups;
    for (int group = written; group < 8; group++) {
      shiftIn(0, 16);
    }
    return before >= 0 && written < 8 && shiftInGroups(bytes, tail, to, true) >= 0;
  }

  /** Returns how many groups of 16 bits there were, or -1 if they are malformed. */
  private int shiftInGroups(byte[] bytes, int from, int to, boolean mayEndDotted) {
    int groups = 0;
    for (int at = from; at < to; groups++) {
      int start = at;
      int value = 0;
      for (; at < to && at < start + 4 && Character.digit(bytes[at] & 0xFF, 16) >= 0; at++) {
        value = value << 4 | Character.digit(bytes[at], 16);
      }
      if (mayEndDotted && at < to && bytes[at] == '.') {
        long address = dotted(bytes, start, to, true);
        shiftIn(address, 32);
        return address < 0 ? -1 : groups + 2;
      }
      if (at == start || at < to && (bytes[at++] != ':' || at == to)) {
        return -1;
      }
      shiftIn(value, 16);
    }
    return groups;
  }

  private void shiftIn(long value, int bits) {
    high = high << bits | low >>> 64 - bits;
    low = low << bits | value;
  }
}
