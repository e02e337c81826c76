package bigcount.value.address;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Words;

/** Writes the network of an address in its one standard form. */
public final class Networks {
  private static final int GROUPS = 8;
  private static final int LONGEST_IPV4_NETWORK = "255.255.255.255/32".length();

  /**
   * The digits of each number up to 255, lowest byte first, with their count in the highest byte.
   */
  private static final int[] DIGITS = new int[256];

  static {
    for (int value = 0; value < DIGITS.length; value++) {
      byte[] text = Ascii.bytes(Integer.toString(value));
      DIGITS[value] = text.length << 24 | (int) Words.get(Words.padded(text), 0);
    }
  }

  private Networks() {}

  /** Takes the address that the parser holds, and the length of the prefix for each family. */
  public static void append(
      AddressParser address, int ipv4Length, int ipv6Length, ByteBuilder out) {
    if (address.isIpv4()) {
      long network = keep(address.low << 32, ipv4Length) >>> 32;
      byte[] bytes = out.reserve(LONGEST_IPV4_NETWORK);
      int at = put((int) (network >> 24), '.', bytes, out.size());
      at = put((int) (network >> 16), '.', bytes, at);
      at = put((int) (network >> 8), '.', bytes, at);
      at = put((int) network, '/', bytes, at);
      out.resize(put(ipv4Length, 0, bytes, at) - 1);
    } else {
      appendIpv6(keep(address.high, ipv6Length), keep(address.low, ipv6Length - Long.SIZE), out);
      out.add('/').addInteger(ipv6Length);
    }
  }

  /** The highest so many bits. */
  private static long keep(long bits, int count) {
    return count <= 0 ? 0 : bits & -1L << Math.max(0, Long.SIZE - count);
  }

  /**
   * Writes the lowest byte of a value in decimal and a mark behind it, and returns where they end.
   */
  private static int put(int value, int mark, byte[] bytes, int at) {
    int digits = DIGITS[value & 0xFF];
    int length = digits >>> 24;
    Words.put(bytes, at, digits & 0xFFFFFF | mark << 8 * length);
    return at + length + 1;
  }

  /** By RFC 5952: the first of the longest runs of two or more zero groups is left out. */
  private static void appendIpv6(long high, long low, ByteBuilder out) {
    int gapStart = GROUPS;
    int gapLength = 1;
    for (int index = 0, run = 0; index < GROUPS; index++) {
      run = group(high, low, index) == 0 ? run + 1 : 0;
      if (run > gapLength) {
        gapLength = run;
        gapStart = index + 1 - run;
      }
    }
    for (int index = 0; index < GROUPS; index++) {
      if (index == gapStart) {
        out.add(':').add(':');
      } else if (index < gapStart || index >= gapStart + gapLength) {
        if (index > 0 && index != gapStart + gapLength) {
          out.add(':');
        }
        out.add(Integer.toHexString(group(high, low, index)));
      }
    }
  }

  private static int group(long high, long low, int index) {
    return (int) ((index < GROUPS / 2 ? high : low) >> 48 - 16 * (index % 4)) & 0xFFFF;
  }
}
