package bigcount.format.table;

import bigcount.base.Mask;
import bigcount.base.Words;

/**
 * Marks every newline, quote and separator of a block.
 *
 * <p>It turns each 64 bytes into eight words, of which the first holds the lowest bit of every
 * byte, and so on. One step then tests a bit of all 64, which for three kinds of bytes takes about
 * half the steps of comparing word by word.
 */
final class CsvMarker {
  private static final long NIBBLES = Words.repeat(0b0000_1111);
  private static final long PAIRS = Words.repeat(0b0011_0011);
  private static final long BITS = Words.repeat(0b0101_0101);

  private CsvMarker() {}

  /**
   * Fills the words of three masks, and transposes only the last. The separator is ASCII. Returns
   * whether there may be a quote.
   */
  static boolean mark(
      byte[] bytes, int size, int separator, long[] newlines, long[] quotes, long[] separators) {
    long anyQuotes = 0;
    for (int word = 0, count = size + 63 >> 6; word < count; word++) {
      int at = word << 6;
      long bit0 = Words.get(bytes, at);
      long bit1 = Words.get(bytes, at + 8);
      long bit2 = Words.get(bytes, at + 16);
      long bit3 = Words.get(bytes, at + 24);
      long bit4 = Words.get(bytes, at + 32);
      long bit5 = Words.get(bytes, at + 40);
      long bit6 = Words.get(bytes, at + 48);
      long bit7 = Words.get(bytes, at + 56);
      long moved;
      moved = (bit0 >>> 4 ^ bit4) & NIBBLES;
      bit0 ^= moved << 4;
      bit4 ^= moved;
      moved = (bit1 >>> 4 ^ bit5) & NIBBLES;
      bit1 ^= moved << 4;
      bit5 ^= moved;
      moved = (bit2 >>> 4 ^ bit6) & NIBBLES;
      bit2 ^= moved << 4;
      bit6 ^= moved;
      moved = (bit3 >>> 4 ^ bit7) & NIBBLES;
      bit3 ^= moved << 4;
      bit7 ^= moved;
      moved = (bit0 >>> 2 ^ bit2) & PAIRS;
      bit0 ^= moved << 2;
      bit2 ^= moved;
      moved = (bit1 >>> 2 ^ bit3) & PAIRS;
      bit1 ^= moved << 2;
      bit3 ^= moved;
      moved = (bit4 >>> 2 ^ bit6) & PAIRS;
      bit4 ^= moved << 2;
      bit6 ^= moved;
      moved = (bit5 >>> 2 ^ bit7) & PAIRS;
      bit5 ^= moved << 2;
      bit7 ^= moved;
      moved = (bit0 >>> 1 ^ bit1) & BITS;
      bit0 ^= moved << 1;
      bit1 ^= moved;
      moved = (bit2 >>> 1 ^ bit3) & BITS;
      bit2 ^= moved << 1;
      bit3 ^= moved;
      moved = (bit4 >>> 1 ^ bit5) & BITS;
      bit4 ^= moved << 1;
      bit5 ^= moved;
      moved = (bit6 >>> 1 ^ bit7) & BITS;
      bit6 ^= moved << 1;
      bit7 ^= moved;
      // A newline is 0000 1010 and a quote is 0010 0010.
      long either = bit1 & ~(bit0 | bit2 | bit4 | bit6 | bit7);
      newlines[word] = either & bit3 & ~bit5;
      quotes[word] = either & bit5 & ~bit3;
      anyQuotes |= quotes[word];
      long others = bit0 ^ spread(separator, 0) | bit1 ^ spread(separator, 1);
      others |= bit2 ^ spread(separator, 2) | bit3 ^ spread(separator, 3);
      others |= bit4 ^ spread(separator, 4) | bit5 ^ spread(separator, 5);
      separators[word] = Mask.transpose(~(others | bit6 ^ spread(separator, 6) | bit7));
    }
    return anyQuotes != 0;
  }

  /** One bit of a byte, 64 times over. */
  private static long spread(int value, int bit) {
    return -(value >> bit & 1);
  }
}
