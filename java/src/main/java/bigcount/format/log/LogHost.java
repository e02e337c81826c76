package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Search;
import bigcount.base.Words;

/** Reads an address or a host's name, and holds where the last one lies without its port. */
final class LogHost {
  private static final int IPV6_COLONS = 7;
  private static final int IPV6_GROUP_DIGITS = 4;
  private static final int SHORTEST_IPV4 = "0.0.0.0".length();

  /** The kinds of bytes, placed so that a sum of them counts each kind apart. */
  private static final long COLON = 1;

  private static final long DOT = 1L << 16;
  private static final long HEX_LETTER = 1L << 32;
  private static final long NAME_BYTE = 1L << 42;
  private static final long OTHER = 1L << 52;
  private static final int LONGEST = 300;
  private static final long[] KINDS = new long[256];

  static {
    for (int value = 0; value < KINDS.length; value++) {
      // Addresses are made anonymous with x.
      boolean hex = "abcdefABCDEFx".indexOf(value) >= 0;
      boolean name = Ascii.isLetter(value) || "-_*".indexOf(value) >= 0;
      long letter = hex ? HEX_LETTER : name ? NAME_BYTE : OTHER;
      KINDS[value] = Ascii.isDigit(value) ? 0 : value == ':' ? COLON : value == '.' ? DOT : letter;
    }
  }

  int from;
  int to;

  /** Whether it is a number and not a name. */
  boolean isAddress;

  boolean hasPort;

  /** The end of the digits and dots of an IPv4 address, or {@code start} if they are too few. */
  static int ipv4End(byte[] bytes, int start) {
    int head = Words.first(notIpv4(Words.get(bytes, start)));
    int tail = Words.first(notIpv4(Words.get(bytes, start + 8)));
    return head < SHORTEST_IPV4 ? start : start + head + (tail & -(head >>> 3));
  }

  /** The high bit of the first byte that is not from '.' to '9', and perhaps of later ones. */
  private static long notIpv4(long word) {
    return (word - '.' * Words.ONES | word + (0x7F - '9') * Words.ONES | word) & Words.HIGH_BITS;
  }

  static boolean isIpv6Byte(byte value) {
    return KINDS[value & 0xFF] < NAME_BYTE;
  }

  /** Whether the text is one host. A dash, for none, is a name. */
  boolean read(byte[] bytes, int start, int end) {
    from = start;
    to = end;
    hasPort = false;
    isAddress = false;
    if (start == end || end - start > LONGEST) {
      return false;
    }
    long kinds = countKinds(bytes, start, end);
    int colons = (int) (kinds % DOT);
    if (colons == 0) {
      return isName(kinds);
    }
    if (Ascii.has(bytes, start, end, "unix:")) {
      return Ascii.wordEnd(bytes, start, end) == end;
    }
    int colon = Search.lastIndexOf(bytes, start, end, ':');
    boolean endsInNumber = LogText.isInteger(bytes, colon + 1, end);
    if (bytes[start] == '[') {
      hasPort = endsInNumber;
      from = start + 1;
      to = (hasPort ? colon : end) - 1;
      return to > from && bytes[to] == ']' && isIpv6(bytes, countKinds(bytes, from, to));
    }
    // With no brackets, a port shows only where it cannot be the address's last group.
    hasPort =
        endsInNumber
            && (colons == 1
                || colons > IPV6_COLONS && bytes[colon - 1] != ':' && bytes[start] != ':'
                || end - colon - 1 > IPV6_GROUP_DIGITS
                || kinds % HEX_LETTER >= DOT);
    to = hasPort ? colon : end;
    return colons == 1 ? hasPort && isName(kinds) : isIpv6(bytes, kinds);
  }

  private static long countKinds(byte[] bytes, int start, int end) {
    long kinds = 0;
    for (int at = start; at < end; at++) {
      kinds += KINDS[bytes[at] & 0xFF];
    }
    return kinds;
  }

  /** Reads one host, or the first address of a forwarded-for list, which may start with junk. */
  boolean readClient(byte[] bytes, int start, int end) {
    int comma = Search.indexOf(bytes, start, end, ',');
    if (comma == end) {
      return read(bytes, start, end);
    }
    for (int item = start; item < end; item = Ascii.skipBlanks(bytes, comma + 1, end)) {
      comma = Search.indexOf(bytes, item, end, ',');
      if (read(bytes, item, Ascii.wordEnd(bytes, item, comma)) && isAddress) {
        return true;
      }
    }
    return false;
  }

  /** A name or an IPv4 address. */
  private boolean isName(long kinds) {
    isAddress = kinds < HEX_LETTER && kinds >= 2 * DOT;
    return isAddress || kinds >= HEX_LETTER && kinds < OTHER;
  }

  /** A time of day has colons too, but neither many nor two in a row. */
  private boolean isIpv6(byte[] bytes, long kinds) {
    int zone = kinds < NAME_BYTE ? to : Search.indexOf(bytes, from, to, '%');
    if (kinds >= NAME_BYTE && countKinds(bytes, from, zone) >= NAME_BYTE) {
      return false;
    }
    isAddress = kinds % DOT >= IPV6_COLONS - 1;
    for (int at = zone - 1; !isAddress && at > from; at--) {
      isAddress = bytes[at] == ':' && bytes[at - 1] == ':';
    }
    return isAddress;
  }
}
