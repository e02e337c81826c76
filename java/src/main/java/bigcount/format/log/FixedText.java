package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Words;

/** A text of fixed width that is compared a word at a time. It has one char for each byte. */
final class FixedText {
  /** No byte is one of these chars, so they stand for any digit, letter, sign and byte. */
  private static final String CLASSES = "\u0100\u0101\u0102\u0103";

  /** The bits that the bytes of each class share. A letter or a sign is thus told only roughly. */
  private static final int[] CLASS_MASKS = {0xF0, 0xC0, 0xF9, 0};

  private static final int[] CLASS_BITS = {0x30, 0x40, 0x29, 0};

  final String text;
  final int length;

  private long bits;
  private long mask;

  /** A 6 for each digit. Adding it carries the six bytes behind '9' out of the digits' class. */
  private long sixes;

  /** Null unless more must be compared behind the first word; and how far on that starts. */
  private final FixedText rest;

  private int step = Long.BYTES;

  FixedText(String text) {
    this.text = text;
    length = text.length();
    for (int index = 0; index < Math.min(length, Long.BYTES); index++) {
      int kind = CLASSES.indexOf(text.charAt(index));
      bits |= (long) (kind < 0 ? text.charAt(index) : CLASS_BITS[kind]) << 8 * index;
      mask |= (long) (kind < 0 ? 0xFF : CLASS_MASKS[kind]) << 8 * index;
      sixes |= (kind == 0 ? 6L : 0) << 8 * index;
    }
    while (step < length && text.charAt(step) == CLASSES.charAt(CLASSES.length() - 1)) {
      step++;
    }
    rest = step < length ? new FixedText(text.substring(step)) : null;
  }

  /** The text in which each 0 is any digit, each a any letter, each + a sign, and ? any byte. */
  static String pattern(String sample) {
    String pattern = sample;
    for (int kind = 0; kind < CLASSES.length(); kind++) {
      pattern = pattern.replace("0a+?".charAt(kind), CLASSES.charAt(kind));
    }
    return pattern;
  }

  static FixedText like(String sample) {
    return new FixedText(pattern(sample));
  }

  /** The text of some bytes, in which each digit stands for any. */
  static FixedText withAnyDigits(byte[] bytes, int from, int to) {
    StringBuilder text = new StringBuilder();
    for (int at = from; at < to; at++) {
      text.append(Ascii.isDigit(bytes[at]) ? CLASSES.charAt(0) : (char) (bytes[at] & 0xFF));
    }
    return new FixedText(text.toString());
  }

  /** For samples with bars between them. */
  static FixedText[] eachLike(String samples) {
    String[] each = samples.split("\\|");
    FixedText[] texts = new FixedText[each.length];
    for (int index = 0; index < each.length; index++) {
      texts[index] = like(each[index]);
    }
    return texts;
  }

  /** Whether all of it stands at a place. */
  boolean isAt(byte[] bytes, int from, int to) {
    if (from + length > to) {
      return false;
    }
    long misfits = misfits(bytes, from);
    int at = from;
    for (FixedText part = this; part.rest != null; part = part.rest) {
      misfits |= part.rest.misfits(bytes, at += part.step);
    }
    return misfits == 0;
  }

  /** Adds bits to the misfits of those places, plus an offset, at which it does not stand. */
  void compare(byte[] bytes, int[] places, int offset, int count, long[] misfits) {
    for (int index = 0; index < count; index++) {
      misfits[index] |= misfits(bytes, places[index] + offset);
    }
    if (rest != null) {
      rest.compare(bytes, places, offset + step, count, misfits);
    }
  }

  /** As {@link #isAt}, but the line may end early. */
  boolean startsAt(byte[] bytes, int from, int to) {
    return (misfits(bytes, from) & Words.firstBytes(Math.min(Long.BYTES, to - from))) == 0
        && (rest == null || to - from <= step || rest.startsAt(bytes, from + step, to));
  }

  private long misfits(byte[] bytes, int at) {
    long difference = Words.get(bytes, at) ^ bits;
    return (difference | difference + sixes) & mask;
  }
}
