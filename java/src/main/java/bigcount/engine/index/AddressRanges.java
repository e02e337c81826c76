package bigcount.engine.index;

/**
 * A CIDR range as one number, so that ranges can be sorted like any keys: its first address, and
 * below that how many of its low bits are free. A single address is a range with none.
 */
final class AddressRanges {
  private static final int SIZE_BITS = 6;

  private AddressRanges() {}

  /** As routers do, this ignores the bits of the address that lie beyond the prefix. */
  static long of(long address, int prefixLength) {
    int freeBits = 32 - prefixLength;
    return (address & -1L << freeBits) << SIZE_BITS | freeBits;
  }

  static long first(long range) {
    return range >>> SIZE_BITS;
  }

  static long last(long range) {
    return first(range) + (1L << (range & (1 << SIZE_BITS) - 1)) - 1;
  }
}
