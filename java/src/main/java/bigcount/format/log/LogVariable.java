package bigcount.format.log;

/**
 * One value in a log's template. Its texts have one char for each byte.
 *
 * @param name what the log calls it; empty if it goes by a usual name alone
 * @param meaning nginx's name for it, also in a format of Apache's
 * @param pattern for a time of fixed width, a sample as {@link FixedText#like} takes it; else null
 * @param timeFormat for a time that the format string spells out, strftime's letters; else null
 * @param option null unless it may be left out
 * @param after the fixed text that follows it
 */
record LogVariable(
    String name,
    String meaning,
    Shape shape,
    String pattern,
    String timeFormat,
    Option option,
    String after) {
  /** What a value may look like. Between quotes, those from {@link #LIST} on may hold anything. */
  enum Shape {
    /** An address or a host's name, perhaps with a port; or a forwarded-for list. */
    ADDRESS,
    /** A host before a client. Of two bare addresses, either might be the client. */
    VIRTUAL_HOST,
    /** What identd says of a user, unless it is a dash or looks like a host. */
    IDENTITY,
    /** May hold blanks, but a dash at its edge shows that it is several columns. */
    USER,
    /** Several columns in a user's place, none of which is an address. */
    COLUMNS,
    /** Three digits; or 0, -1 or a dash for none. */
    STATUS,
    /** Digits, or a dash. */
    SIZE,
    /** A size with perhaps a fraction, or -1. */
    NUMBER,
    FIXED_TIME,
    ISO_TIME,
    BRACKETED_TIME,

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

    boolean isTime() {
      return this == FIXED_TIME || this == ISO_TIME || this == BRACKETED_TIME;
    }

    boolean holdsBlanks() {
      return this == USER || this == COLUMNS || compareTo(TEXT) >= 0;
    }
  }

  /**
   * The text that is left out with a value.
   *
   * @param closing the start of the variable's {@code after}
   * @param leavesDash whether a dash then stands there
   */
  record Option(String opening, String closing, boolean leavesDash) {}

  LogVariable(String name, String meaning, Shape shape) {
    this(name, meaning, shape, null, null, null, "");
  }

  /** Whether a blank in the value would pass for its end. */
  boolean mayEndEarly() {
    return shape.holdsBlanks() && !after.isEmpty() && after.replace(" ", "").isEmpty();
  }

  /** What tells it from the other variables of its log, in whichever template. */
  String key() {
    return name.isEmpty() ? ":" + meaning : name;
  }

  LogVariable followedBy(String text, Option leftOutWith) {
    return new LogVariable(name, meaning, shape, pattern, timeFormat, leftOutWith, after + text);
  }
}
