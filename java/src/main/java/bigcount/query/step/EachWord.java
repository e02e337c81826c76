package bigcount.query.step;

import bigcount.base.ByteBuilder;
import bigcount.base.Utf8;

/** The words of a text in any script: runs of letters, digits, marks and underscores. */
final class EachWord extends ItemStep {
  private static final boolean[] ASCII_IN_WORD = new boolean[0x80];
  private static final int MARKS =
      1 << Character.NON_SPACING_MARK | 1 << Character.COMBINING_SPACING_MARK;

  /**
   * These stay in a word only between two of its characters: apostrophes, and Persian's and India's
   * joiners.
   */
  private static final String JOINERS = "'\u2019\u200C\u200D";

  static {
    for (int value = 0; value < ASCII_IN_WORD.length; value++) {
      ASCII_IN_WORD[value] = Character.isLetterOrDigit(value) || value == '_';
    }
  }

  EachWord(StepInput input) {
    super(input);
  }

  @Override
  public boolean next(ByteBuilder block) {
    byte[] bytes = block.array();
    int place = at;
    while (place < end && !startsWord(bytes, place)) {
      place += bytes[place] >= 0 ? 1 : Utf8.length(Utf8.codePointAt(bytes, place, end));
    }
    itemFrom = place;
    while (place < end) {
      int length =
          bytes[place] >= 0 && ASCII_IN_WORD[bytes[place]]
              ? 1
              : bytes[place] == ' ' ? 0 : lengthInWord(bytes, place);
      if (length == 0) {
        break;
      }
      place += length;
    }
    itemTo = place;
    at = place;
    return itemFrom < itemTo;
  }

  private boolean startsWord(byte[] bytes, int place) {
    return bytes[place] >= 0
        ? ASCII_IN_WORD[bytes[place]]
        : Character.isLetterOrDigit(Utf8.codePointAt(bytes, place, end));
  }

  /** The length of the character at a place behind a part of a word; 0 if it ends the word. */
  private int lengthInWord(byte[] bytes, int place) {
    int point = Utf8.codePointAt(bytes, place, end);
    int length = Utf8.length(point);
    boolean inWord =
        Character.isLetterOrDigit(point)
            || (MARKS >> Character.getType(point) & 1) != 0
            || JOINERS.indexOf(point) >= 0
                && place + length < end
                && startsWord(bytes, place + length);
    return inWord ? length : 0;
  }
}
