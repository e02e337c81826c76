package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Search;
import bigcount.base.Words;
import bigcount.value.address.AddressParser;

/** Reads an address or a host's name, and holds where the last one lies without its port. */
final class HostParser {
  private static final long DOTS = Words.repeat('.');

  private final AddressParser address = new AddressParser();

  int from;
  int to;
  boolean isAddress;

  /** The end of digits with three dots among them, which {@link #read} takes; else the start. */
  static int dottedEnd(byte[] bytes, int start) {
    long head = Words.get(bytes, start);
    long tail = Words.get(bytes, start + Long.BYTES);
    long headDots = Words.equal(head, DOTS);
    long tailDots = Words.equal(tail, DOTS);
    int length = Words.first(Words.notDigits(head) ^ headDots, Words.notDigits(tail) ^ tailDots);
    long dots = headDots & Words.lowMask(length) | (tailDots & Words.highMask(length)) >>> 1;
    return Long.bitCount(dots) == 3 ? start + length : start;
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
    isAddress = address.read(bytes, start, end);
    from = isAddress ? address.textFrom : start;
    to = isAddress ? address.textTo : end;
    if (isAddress || Ascii.has(bytes, start, end, "unix:")) {
      return true;
    }
    int colon = Search.indexOf(bytes, start, end, ':');
    to = colon < end && LogText.isInteger(bytes, colon + 1, end) ? colon : end;
    // An IPv6 address that was made anonymous with x is a name too.
    boolean masked =
        LogText.holds(bytes, start, to, 'x') && Search.count(bytes, start, to, ':') > 2;
    boolean named = false;
    for (int at = start; at < to; at++) {
      if (Ascii.isLetter(bytes[at]) || bytes[at] == '-' || bytes[at] == '_' || bytes[at] == '*') {
        named = true;
      } else if (!Ascii.isDigit(bytes[at]) && bytes[at] != '.' && !(masked && bytes[at] == ':')) {
        return false;
      }
    }
    return named || Search.count(bytes, start, to, '.') == 3;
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
