package bigcount.log;

/**
 * One value in a log's template.
 *
 * @param name what the server's format string calls it
 * @param meaning nginx's name for it, also in a format of Apache's
 * @param pattern for a time of fixed width, as {@link LogText#fits} takes it; else null
 * @param after the fixed text that follows it, one char to a byte
 */
record LogVariable(String name, String meaning, Shape shape, String pattern, String after) {
  /** What a value may look like. Between quotes, the last four may hold anything. */
  enum Shape {
    ADDRESS,
    STATUS,
    /** Digits, or a dash. */
    SIZE,
    /** A size with perhaps a fraction. */
    NUMBER,
    /** Fits its pattern. */
    FIXED_TIME,
    /** A log time or an ISO time, up to a closing bracket. */
    ANY_TIME,
    /** Words joined by ", " or " : ", as nginx lists its upstream servers. */
    LIST,
    WORD,
    /** May hold blanks. */
    TEXT,
    /** Nearly always holds blanks. */
    PHRASE
  }

  /** Whether a blank in the value would pass for its end. */
  boolean mayEndEarly() {
    return (shape == Shape.TEXT || shape == Shape.PHRASE)
        && !after.isEmpty()
        && after.replace(" ", "").isEmpty();
  }

  LogVariable followedBy(String text) {
    return new LogVariable(name, meaning, shape, pattern, text);
  }
}
