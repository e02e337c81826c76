package bigcount.address;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Digits;
import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.base.Utf8;

/**
 * A CIDR range of IPv4 or IPv6 addresses, for one thread. An IPv4 address and its mapped form,
 * ::ffff:1.2.3.4, are the same address, and no range holds both kinds: ::/0 is all of IPv6 alone.
 */
public final class AddressRange {
  private static final long MAPPED = 0xFFFFL << 32;

  private long networkHigh;
  private long networkLow;
  private long maskHigh;
  private long maskLow;
  private boolean ipv4;

  // The address last read, as 128 bits.
  private long high;
  private long low;

  private AddressRange() {}

  /**
   * Null if the value is no CIDR range.
   *
   * @throws Failure if it looks like one and is malformed
   */
  public static AddressRange of(String value) {
    String text = value.strip();
    int slash = text.indexOf('/');
    if (slash < 0 || !looksLikeRange(text.substring(0, slash), text.substring(slash + 1))) {
      return null;
    }
    byte[] bytes = new ByteBuilder(0).add(text).array();
    int width = text.indexOf(':') < 0 ? 32 : 128;
    int length = decimal(bytes, slash + 1, text.length());
    AddressRange range = new AddressRange();
    boolean read = width == 32 ? range.readIpv4(bytes, 0, slash) : range.readIpv6(bytes, 0, slash);
    if (!read || length < 0 || length > width) {
      throw new Failure(
          "'" + Utf8.visible(value) + "' is no address range such as 10.0.0.0/8 or 2001:db8::/32");
    }
    range.keepPrefix(length + 128 - width);
    return range;
  }

  private static boolean looksLikeRange(String address, String length) {
    boolean ipv4 = address.matches("\\d*\\.\\d*\\.[\\d.]*");
    boolean ipv6 = address.matches("[\\p{XDigit}.:]*") && address.matches(".*(::|:.*:.*:).*");
    return (ipv4 || ipv6) && length.matches("[-.\\d]*");
  }

  private void keepPrefix(int bits) {
    maskHigh = bits >= 64 ? -1 : ~(-1L >>> bits);
    maskLow = bits <= 64 ? 0 : -1L << 128 - bits;
    high &= maskHigh;
    low &= maskLow;
    networkHigh = high;
    networkLow = low;
    ipv4 = isIpv4();
  }

  private boolean isIpv4() {
    return high == 0 && low >>> 32 == MAPPED >>> 32;
  }

  /** Whether the bytes are an address in the range. Outer blanks, a port or a scope are ignored. */
  public boolean contains(byte[] bytes, int from, int to) {
    int start = Ascii.skipBlanks(bytes, from, to);
    int end = Ascii.trimEnd(bytes, start, to);
    return read(bytes, start, end)
        && (high & maskHigh) == networkHigh
        && (low & maskLow) == networkLow
        && isIpv4() == ipv4;
  }

  private boolean read(byte[] bytes, int from, int to) {
    int colon = Search.indexOf(bytes, from, to, ':');
    if (readIpv4(bytes, from, colon)) {
      return isPortOrNothing(bytes, colon, to);
    }
    if (colon < to && bytes[from] == '[') {
      int close = Search.indexOf(bytes, from, to, ']');
      return close < to
          && isPortOrNothing(bytes, close + 1, to)
          && readIpv6(bytes, from + 1, Search.indexOf(bytes, from, close, '%'));
    }
    return colon < to && readIpv6(bytes, from, Search.indexOf(bytes, from, to, '%'));
  }

  private static boolean isPortOrNothing(byte[] bytes, int from, int to) {
    return from == to || bytes[from] == ':' && decimal(bytes, from + 1, to) >= 0;
  }

  /** The value of one to five digits, or -1. */
  private static int decimal(byte[] bytes, int from, int to) {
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
    long address = 0;
    int at = from;
    for (int part = 0; part < 4; part++) {
      int start = at;
      int value = 0;
      for (; at < to && at < start + 3 && (char) (bytes[at] - '0') < 10; at++) {
        value = value * 10 + bytes[at] - '0';
      }
      if (at == start
          || value > 255
          || !padded && bytes[start] == '0' && at > start + 1
          || part < 3 && (at == to || bytes[at++] != '.')) {
        return -1;
      }
      address = address << 8 | value;
    }
    return at == to ? address : -1;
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
    for (int group = before; group < 8; group++) {
      shiftIn(0, 16);
    }
    long headHigh = high;
    long headLow = low;
    high = 0;
    low = 0;
    int after = shiftInGroups(bytes, gap + 2, to, true);
    high |= headHigh;
    low |= headLow;
    return before >= 0 && after >= 0 && before + after < 8;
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
