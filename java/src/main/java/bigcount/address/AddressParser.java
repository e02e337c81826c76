package bigcount.address;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Digits;
import bigcount.base.Search;
import bigcount.base.Words;

/**
 * Reads IPv4 and IPv6 addresses, and holds the last one as 128 bits. For one thread. An IPv4
 * address and its mapped form, ::ffff:192.0.2.1, are the same address.
 */
public final class AddressParser {
  private static final long MAPPED = 0xFFFFL << 32;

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

  /** Appends the 16 bytes of the last address, which sort as addresses do. */
  public void append(ByteBuilder out) {
    out.addWord(Long.reverseBytes(high)).addWord(Long.reverseBytes(low));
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
    return readIpv4(bytes, start, end) || readDecorated(bytes, start, end);
  }

  private boolean readDecorated(byte[] bytes, int start, int end) {
    int from = Ascii.skipBlanks(bytes, start, end);
    int to = Ascii.trimEnd(bytes, from, end);
    int colon = Search.indexOf(bytes, from, to, ':');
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
          && readIpv6(bytes, from + 1, Search.indexOf(bytes, from, close, '%'));
    }
    // With no brackets, a port shows only where it cannot be the address's last group.
    int port = Search.lastIndexOf(bytes, from, to, ':');
    return readIpv6(bytes, from, Search.indexOf(bytes, from, to, '%'))
        || isPortOrNothing(bytes, port, to) && readIpv6(bytes, from, port);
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
    long address = 0;
    int at = from;
    for (int part = 0; part < 4; part++) {
      // Parts differ in length at random, so a loop over their digits would be mispredicted.
      long word = Words.get(bytes, at);
      int length = Math.min(Words.first(Words.notDigits(word)), Math.min(3, to - at));
      int digits = (int) word << 8 * (3 - length) & 0x0F0F0F;
      int value = (digits & 0xFF) * 100 + (digits >> 8 & 0xFF) * 10 + (digits >> 16);
      at += length;
      if (length == 0
          || value > 255
          || !padded && (byte) word == '0' && length > 1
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
