package bigcount.command.gen;

import bigcount.base.ByteBuilder;

/** Pronounceable made-up words, the same for every seed. */
final class Vocabulary {
  private static final int SHORTEST = 3;
  private static final int LONGEST = 11;
  private static final String CONSONANTS = "bcdfghklmnprstvz";
  private static final String VOWELS = "aeiou";

  private Vocabulary() {}

  static byte[][] words(int count) {
    Dice dice = new Dice(count);
    byte[][] words = new byte[count][];
    for (int i = 0; i < count; i++) {
      words[i] = word(dice, SHORTEST + dice.below(LONGEST - SHORTEST + 1));
    }
    return words;
  }

  static byte[][] names(int count) {
    byte[][] names = words(count);
    for (byte[] name : names) {
      name[0] = (byte) Character.toUpperCase(name[0]);
    }
    return names;
  }

  private static byte[] word(Dice dice, int length) {
    ByteBuilder word = new ByteBuilder(length);
    for (int turn = dice.below(2); word.size() < length; turn++) {
      String letters = turn % 2 == 0 ? CONSONANTS : VOWELS;
      word.add(letters.charAt(dice.below(letters.length())));
    }
    return word.toArray();
  }
}
