package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Digits;
import bigcount.base.Search;
import bigcount.base.Words;
import bigcount.value.address.AddressParser;

/** Reads an address or a host's name, and holds where the last one lies without its port. */
final class HostParser {
  private static final String MASKED = "([\\p{XDigit}x]*:){3,7}[\\p{XDigit}x]*";
  private static final long DOTS = Words.repeat('.');
  private static final int SHORTEST_IPV4 = "0.0.0.0".length();

  private final AddressParser address = new AddressParser();

  int from;
  int to;
  boolean isAddress;

  /** The end of what looks like an IPv4 address, and {@link #read} takes; else the start. */
  static int dottedEnd(byte[] bytes, int start) {
    long head = Words.get(bytes, start);
    int length = Words.first(notDotted(head), notDotted(Words.get(bytes, start + Long.BYTES)));
    long dots = Words.equal(head, DOTS);
    return length < SHORTEST_IPV4 || (dots & dots - 1) == 0 ? start : start + length;
  }

  /**
   * The high bit of the first byte that is neither a digit nor a dot, and perhaps of later ones.
   */
  private static long notDotted(long word) {
    long slashes = (word ^ '/' * Words.ONES) - Words.ONES;
    return (word - DOTS | word + (0x7F - '9') * Words.ONES | word | slashes) & Words.HIGH_BITS;
  }

  /** The end of a name in small letters and any port, if a client follows; else the start. */
  static int virtualHostEnd(byte[] bytes, int start) {
    int at = start;
    for (int length = Long.BYTES; length == Long.BYTES; at += length) {
      long word = Words.get(bytes, at);
      long letters = Words.below(word, 'z' + 1) & ~Words.below(word, 'a');
      long marks = Words.equal(word, DOTS) | Words.equal(word, Words.repeat('-'));
      length = Words.first(Words.notDigits(word) & ~letters & ~marks);
    }
    at =
        bytes[at] == ':' && Ascii.isDigit(bytes[at + 1])
            ? Digits.skip(bytes, at + 1, bytes.length)
            : at;
    return bytes[start] >= 'a' && Ascii.isDigit(bytes[at + 1]) ? at : start;
  }

  /** The colon before a port is the last of an IPv6 address's. Takes the place of the first. */
  static int portColon(byte[] bytes, int first, int lineEnd) {
    int colon = first;
    for (int at = first;
        at < lineEnd && "0123456789abcdefABCDEF:.]".indexOf(bytes[at]) >= 0;
        at++) {
      colon = bytes[at] == ':' ? at : colon;
    }
    return colon;
  }

  /** Whether the text is one host. A dash, for none, is a name. */
  boolean read(byte[] bytes, int start, int end) {
    from = start;
    to = start;
    boolean named = false;
    for (; to < end && isInName(bytes[to]); to++) {
      named |= bytes[to] > '9' || bytes[to] < '.';
    }
    boolean isName = to == end || bytes[to] == ':' && LogText.isInteger(bytes, to + 1, end);
    isAddress = !(isName && named) && address.read(bytes, start, end);
    if (isAddress) {
      from = address.textFrom;
      to = address.textTo;
      return true;
    } else if (isName) {
      return named || Search.count(bytes, start, to, '.') > 1;
    }
    to = end;
    // An IPv6 address that was made anonymous with x is a name too.
    return Ascii.has(bytes, start, end, "unix:")
        || LogText.holds(bytes, start, end, 'x') && Ascii.text(bytes, start, end).matches(MASKED);
  }

  private static boolean isInName(int value) {
    return Ascii.isLetter(value)
        || value >= '-' && value <= '9' && value != '/'
        || value == '_'
        || value == '*';
  }

  /** Reads the first address of a forwarded-for list, or if it has none, its first item. */
  boolean readClient(byte[] bytes, int start, int end) {
    int firstEnd = Search.indexOf(bytes, start, end, ',');
    for (int item = start, comma; firstEnd < end && item < end; item = comma + 1) {
      comma = Search.indexOf(bytes, item, end, ',');
      if (read(bytes, item, comma) && isAddress) {
        return true;
      }
    }
    return read(bytes, start, Ascii.trimEnd(bytes, start, firstEnd));
  }
}
