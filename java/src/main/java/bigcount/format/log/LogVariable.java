package bigcount.format.log;

/**
 * One value in a log's template.
 *
 * @param name what the format string calls it; empty if it goes by a usual name alone
 * @param meaning nginx's name for it, also in a format of Apache's
 * @param pattern for a time, the part of fixed width, as {@link LogText#fits} takes it; else null
 * @param timeFormat for a time that the format string spells out, strftime's letters; else null
 * @param optional null unless it may be left out
 * @param after the fixed text that follows it, one char to a byte
 */
record LogVariable(
    String name,
    String meaning,
    Shape shape,
    String pattern,
    String timeFormat,
    Option optional,
    String after) {
  /** What a value may look like. Between quotes, those from {@link #LIST} on may hold anything. */
  enum Shape {
    ADDRESS,
    /** Three digits; or 0, -1 or a dash for none. */
    STATUS,
    /** Digits, or a dash. */
    SIZE,
    /** A size with perhaps a fraction, or -1. */
    NUMBER,
    /** Fits its pattern. */
    FIXED_TIME,
    /** Fits its pattern, and then has perhaps a fraction and a zone. */
    ISO_TIME,
    /** A log time or an ISO time, up to a closing bracket. */
    ANY_TIME,
    /** An ISO time, one such as Mar 4 10:00:00, or a dash. */
    SYSLOG_TIME,
    /** The host of a syslog line, which unlike a tag does not end in a colon. */
    NAME,
    /** The program of a syslog line, up to its process number or its colon. */
    TAG,
    /** The structured data of RFC 5424. */
    ELEMENTS,
    /** All that is left of the line. */
    REST,
    /** Words joined by ", " or " : ", as nginx lists its upstream servers. */
    LIST,
    WORD,
    /** May hold blanks. */
    TEXT,
    /** Nearly always holds blanks. */
    PHRASE,
    /** A method, a path and a protocol, or else junk. */
    REQUEST;

    boolean isNumber() {
      return this == STATUS || this == SIZE || this == NUMBER;
    }

    boolean holdsBlanks() {
      return this == TEXT || this == PHRASE || this == REQUEST;
    }
  }

  /**
   * The text that is left out with a value.
   *
   * @param closing the start of the variable's {@code after}
   * @param otherwise what stands there instead: nothing, or a dash
   */
  record Option(String opening, String closing, String otherwise) {}

  /** Whether a blank in the value would pass for its end. */
  boolean mayEndEarly() {
    return shape.holdsBlanks() && !after.isEmpty() && after.replace(" ", "").isEmpty();
  }

  /** Whether it is the same field as a variable in another template of the log. */
  boolean isSameField(LogVariable other) {
    return name.equals(other.name) && (!name.isEmpty() || meaning.equals(other.meaning));
  }

  LogVariable followedBy(String text) {
    return new LogVariable(name, meaning, shape, pattern, timeFormat, optional, text);
  }

  LogVariable leftOutWith(Option option) {
    return new LogVariable(name, meaning, shape, pattern, timeFormat, option, option.closing);
  }
}
