package bigcount.value.pattern;

import static bigcount.value.pattern.CharacterSets.INSIDE_WORD;

/** A test of the two characters around a place, which takes neither. */
enum Boundary implements PatternNode {
  START("\\A"),
  END("\\z"),
  LINE_START("(?:\\A|(?<=\\n)(?!\\z))"),
  LINE_END("(?![^\\n])"),
  WORD_START("(?:(?<!" + INSIDE_WORD + ")(?=" + INSIDE_WORD + "))"),
  WORD_END("(?:(?<=" + INSIDE_WORD + ")(?!" + INSIDE_WORD + "))"),
  WORD_EDGE("(?:" + WORD_START.java + "|" + WORD_END.java + ")"),
  NO_WORD_EDGE("(?!" + WORD_EDGE.java + ")");

  private final String java;

  Boundary(String java) {
    this.java = java;
  }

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
    return java;
  }
}
