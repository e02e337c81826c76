package bigcount.query.step;

import bigcount.base.ByteBuilder;
import bigcount.base.Mask;
import bigcount.base.Utf8;
import bigcount.base.Words;

/** The words of a text in any script: runs of letters, digits, marks and underscores. */
class EachWord extends ItemStep {

  private static final long CASE_BITS = Words.repeat(0x20);
  private static final int MARKS =
      1 << Character.NON_SPACING_MARK | 1 << Character.COMBINING_SPACING_MARK;

  /**
   * These stay in a word only between two of its characters: apostrophes, and Persian's and India's
   * joiners.
   */
  private static final String JOINERS = "'\u2019\u200C\u200D";

  /** A bit for each start and each end of the coming words, from {@link #window} on. */
  private long starts;

  private long ends;
  private int window;

  EachWord(StepInput input) {
    super(input);
  }

  @Override
  public boolean next(ByteBuilder block) {
    // In other scripts, marking would mostly be in vain.
    if (ends == 0 && (at == end || block.array()[at + 1] < 0 || !markPlainWords(block.array()))) {
      return nextInAnyScript(block.array());
    }
    itemFrom = window + Long.numberOfTrailingZeros(starts);
    itemTo = window + Long.numberOfTrailingZeros(ends);
    starts &= starts - 1;
    ends &= ends - 1;
    at = itemTo;
    return true;
  }

  /**
   * Marks the words that end in the next 64 bytes, and before any apostrophe or other script.
   * Returns whether there are any. A loop over their bytes would guess wrong at each word's end.
   */
  private boolean markPlainWords(byte[] bytes) {
    long plain = 0;
    long others = 0;
    for (int offset = 0; offset < Long.SIZE; offset += Long.BYTES) {
      long word = Words.get(bytes, at + offset);
      long low = word & ~Words.HIGH_BITS;
      long inWord =
          within(low | CASE_BITS, 'a', 'z') | within(low, '0', '9') | within(low, '_', '_');
      plain = plain >>> 1 | inWord & Words.HIGH_BITS;
      others = others >>> 1 | (word | within(low, '\'', '\'')) & Words.HIGH_BITS;
    }
    long inside = end - at < Long.SIZE ? (1L << end - at) - 1 : -1;
    plain = Mask.transpose(plain) & inside;
    others = Mask.transpose(others) & inside;
    window = at;
    starts = plain & ~(plain << 1);
    ends = ~plain & plain << 1 & Long.lowestOneBit(others) - 1;
    return ends != 0;
  }

  /** The high bit of each of eight ASCII bytes says whether it is in a range. */
  private static long within(long word, char first, char last) {
    return word + Words.repeat(0x80 - first) ^ word + Words.repeat(0x7F - last);
  }

  private boolean nextInAnyScript(byte[] bytes) {
    while (at < end && !startsWord(bytes, at)) {
      at += Utf8.length(Utf8.codePointAt(bytes, at, end));
    }
    itemFrom = at;
    for (int length; at < end && (length = lengthInWord(bytes, at)) > 0; ) {
      at += length;
    }
    itemTo = at;
    return itemFrom < itemTo;
  }

  private boolean startsWord(byte[] bytes, int place) {
    return bytes[place] == '_' || Character.isLetterOrDigit(Utf8.codePointAt(bytes, place, end));
  }

  /** The length of the character at a place behind a part of a word; 0 if it ends the word. */
  private int lengthInWord(byte[] bytes, int place) {
    int point = Utf8.codePointAt(bytes, place, end);
    int length = Utf8.length(point);
    boolean inWord =
        Character.isLetterOrDigit(point)
            || point == '_'
            || (MARKS >> Character.getType(point) & 1) != 0
            || JOINERS.indexOf(point) >= 0
                && place + length < end
                && startsWord(bytes, place + length);
    return inWord ? length : 0;
  }
}
