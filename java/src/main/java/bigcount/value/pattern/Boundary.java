package bigcount.value.pattern;

/** A test of the two characters around a place, which takes neither. */
enum Boundary implements PatternNode {
  START,
  END,
  LINE_START,
  LINE_END,
  WORD_START,
  WORD_END,
  WORD_EDGE,
  NO_WORD_EDGE;

  /** What stands on one side of a place. */
  enum Side {
    NOTHING,
    NEWLINE,
    WORD,
    OTHER
  }

  boolean holds(Side before, Side after) {
    return switch (this) {
      case START -> before == Side.NOTHING;
      case END -> after == Side.NOTHING;
      case LINE_START -> before == Side.NOTHING || before == Side.NEWLINE && after != Side.NOTHING;
      case LINE_END -> after == Side.NOTHING || after == Side.NEWLINE;
      case WORD_START -> before != Side.WORD && after == Side.WORD;
      case WORD_END -> before == Side.WORD && after != Side.WORD;
      case WORD_EDGE -> (before == Side.WORD) != (after == Side.WORD);
      case NO_WORD_EDGE -> (before == Side.WORD) == (after == Side.WORD);
    };
  }

  /** Java's own \b will not do, because its meaning changed in JDK 19. */
  @Override
  public String java() {
    String word = CharacterSets.INSIDE_WORD;
    return switch (this) {
      case START -> "\\A";
      case END -> "\\z";
      case LINE_START -> "(?:\\A|(?<=\\n)(?!\\z))";
      case LINE_END -> "(?![^\\n])";
      case WORD_START -> "(?:(?<!" + word + ")(?=" + word + "))";
      case WORD_END -> "(?:(?<=" + word + ")(?!" + word + "))";
      case WORD_EDGE -> "(?:" + WORD_START.java() + "|" + WORD_END.java() + ")";
      case NO_WORD_EDGE -> "(?!" + WORD_EDGE.java() + ")";
    };
  }
}
