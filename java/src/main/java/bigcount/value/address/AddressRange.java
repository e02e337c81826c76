package bigcount.value.address;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.Utf8;

/**
 * A CIDR range of IPv4 or IPv6 addresses, or a single address. No range holds both kinds: ::/0 is
 * all of IPv6 alone.
 */
public record AddressRange(
    long maskHigh, long maskLow, long networkHigh, long networkLow, boolean ipv4) {
  private static AddressRange around(AddressParser address, int bits) {
    long maskHigh = bits >= 64 ? -1 : ~(-1L >>> bits);
    long maskLow = bits <= 64 ? 0 : -1L << 128 - bits;
    address.high &= maskHigh;
    address.low &= maskLow;
    return new AddressRange(maskHigh, maskLow, address.high, address.low, address.isIpv4());
  }

  /**
   * Null if the value is neither an address nor a CIDR range.
   *
   * @throws Failure if it looks like a range and is malformed
   */
  public static AddressRange of(String value) {
    String text = value.strip();
    byte[] bytes = new ByteBuilder(0).add(text).array();
    AddressParser address = new AddressParser();
    int slash = text.indexOf('/');
    if (slash < 0) {
      return address.readBare(bytes, 0, text.length()) ? around(address, 128) : null;
    }
    if (!looksLikeRange(text.substring(0, slash), text.substring(slash + 1))) {
      return null;
    }
    int width = text.indexOf(':') < 0 ? 32 : 128;
    int length = AddressParser.decimal(bytes, slash + 1, text.length());
    if (!address.readBare(bytes, 0, slash) || length < 0 || length > width) {
      throw new Failure(
          "'" + Utf8.visible(value) + "' is no address range such as 10.0.0.0/8 or 2001:db8::/32");
    }
    return around(address, length + 128 - width);
  }

  private static boolean looksLikeRange(String address, String length) {
    boolean ipv4 = address.matches("\\d*\\.\\d*\\.[\\d.]*");
    boolean ipv6 = address.matches("[\\p{XDigit}.:]*") && address.matches(".*(::|:.*:.*:).*");
    return (ipv4 || ipv6) && length.matches("[-.\\d]*");
  }

  /** False if one is IPv4 and the other IPv6, which have no order between them. */
  public boolean canCompare(AddressParser address) {
    return address.isIpv4() == ipv4;
  }

  /** Negative, zero or positive as the address lies before, within or after the range. */
  public int compare(AddressParser address) {
    int order = Long.compareUnsigned(address.high & maskHigh, networkHigh);
    return order != 0 ? order : Long.compareUnsigned(address.low & maskLow, networkLow);
  }
}
