package bigcount.format.log;

import bigcount.base.Words;

/** A text, or a pattern as {@link LogText#fits} takes it, that is compared a word at a time. */
final class FixedText {
  final String text;
  final int length;

  /** For each word: its fixed bytes, their mask, and the high bit of each digit. */
  private final long[] words;

  /** The first two of those, which are all that most texts need. */
  private final long firstBytes;

  private final long firstMask;
  private final boolean isShortText;

  /** Of a pattern, the letters and signs go unchecked. */
  FixedText(String text, boolean isPattern) {
    this.text = text;
    length = text.length();
    words = new long[3 * Math.max(1, (length + 7) / 8)];
    for (int index = 0; index < length; index++) {
      char value = text.charAt(index);
      int word = 3 * (index / 8);
      int shift = 8 * (index % 8);
      if (!isPattern || "0a+?".indexOf(value) < 0) {
        words[word] |= (value & 0xFFL) << shift;
        words[word + 1] |= 0xFFL << shift;
      } else if (value == '0') {
        words[word + 2] |= 0x80L << shift;
      }
    }
    firstBytes = words[0];
    firstMask = words[1];
    isShortText = !isPattern && length <= Long.BYTES;
  }

  /** Whether all of it stands at a place. */
  boolean isAt(byte[] bytes, int from, int to) {
    return from + length <= to
        && (Words.get(bytes, from) & firstMask) == firstBytes
        && (isShortText || fitsWholly(bytes, from));
  }

  private boolean fitsWholly(byte[] bytes, int from) {
    boolean fits = true;
    for (int word = 0, at = from; fits && word < words.length; word += 3, at += 8) {
      long found = Words.get(bytes, at);
      fits =
          (found & words[word + 1] ^ words[word] | Words.notDigits(found) & words[word + 2]) == 0;
    }
    return fits;
  }
}
