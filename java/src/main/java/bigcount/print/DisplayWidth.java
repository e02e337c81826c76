package bigcount.print;

import bigcount.base.ByteBuilder;
import bigcount.base.Utf8;
import java.util.Arrays;

/** How many columns of a terminal some text takes. */
final class DisplayWidth {
  /** The first and last code point of each range of East Asian letters and of emoji. */
  private static final int[] WIDE = {
    0x1100, 0x115F, 0x231A, 0x231B, 0x23E9, 0x23EC, 0x23F0, 0x23F0, 0x23F3, 0x23F3, 0x2614, 0x2615,
    0x2648, 0x2653, 0x26A1, 0x26A1, 0x26AA, 0x26AB, 0x26BD, 0x26BE, 0x26C4, 0x26C5, 0x26D4, 0x26D4,
    0x2705, 0x2705, 0x270A, 0x270B, 0x2728, 0x2728, 0x274C, 0x274C, 0x274E, 0x274E, 0x2753, 0x2755,
    0x2757, 0x2757, 0x2795, 0x2797, 0x2B1B, 0x2B1C, 0x2B50, 0x2B50, 0x2B55, 0x2B55, 0x2E80, 0x303E,
    0x3041, 0x4DBF, 0x4E00, 0xA4CF, 0xA960, 0xA97F, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE10, 0xFE19,
    0xFE30, 0xFE6F, 0xFF01, 0xFF60, 0xFFE0, 0xFFE6, 0x16FE0, 0x1B2FF, 0x1F191, 0x1F19A, 0x1F200,
    0x1F320, 0x1F32D, 0x1F64F, 0x1F680, 0x1F6FF, 0x1F7E0, 0x1F7F0, 0x1F90C, 0x1F9FF, 0x1FA70,
    0x1FAFF, 0x20000, 0x3FFFD
  };

  private static final int FIRST_COMBINING = 0x300;

  /** The vowels and final consonants of Korean, which join the letter before them. */
  private static final int FIRST_JOINING_JAMO = 0x1160;

  private static final int LAST_JOINING_JAMO = 0x11FF;

  private DisplayWidth() {}

  static int of(ByteBuilder text) {
    int width = 0;
    for (int at = 0, point; at < text.size(); at += Utf8.length(point)) {
      point = Utf8.codePointAt(text.array(), at, text.size());
      width += of(point);
    }
    return width;
  }

  /** Where the longest start of the text ends that is at most so wide. */
  static int endOf(ByteBuilder text, int width) {
    for (int at = 0, left = width, point; at < text.size(); at += Utf8.length(point)) {
      point = Utf8.codePointAt(text.array(), at, text.size());
      left -= of(point);
      if (left < 0) {
        return at;
      }
    }
    return text.size();
  }

  private static int of(int point) {
    if (point < FIRST_COMBINING) {
      return 1;
    }
    int type = Character.getType(point);
    if (type == Character.NON_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || type == Character.FORMAT
        || point >= FIRST_JOINING_JAMO && point <= LAST_JOINING_JAMO) {
      return 0;
    }
    int place = Arrays.binarySearch(WIDE, point);
    // A point inside a range would be inserted before that range's end, at an odd place.
    return place >= 0 || (-place - 1) % 2 == 1 ? 2 : 1;
  }
}
