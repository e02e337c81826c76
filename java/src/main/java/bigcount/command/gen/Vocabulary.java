package bigcount.command.gen;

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
      words[i] = new byte[SHORTEST + dice.below(LONGEST - SHORTEST + 1)];
      for (int at = 0, turn = dice.below(2); at < words[i].length; at++, turn++) {
        String letters = turn % 2 == 0 ? CONSONANTS : VOWELS;
        words[i][at] = (byte) letters.charAt(dice.below(letters.length()));
      }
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
}
