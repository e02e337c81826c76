package bigcount.key;

/**
 * What the user said about how the files are written. The rest comes from each file.
 *
 * @param escapes whether a backslash escapes a quote in CSV
 * @param logFormat the server's own format string, or null
 * @param encoding empty if the bytes are read as they are
 * @param numbers null unless --decimal named the reading
 */
public record FormatOptions(
    Syntax syntax,
    int delimiter,
    boolean escapes,
    String logFormat,
    String encoding,
    NumberStyle numbers) {
  /** The delimiter when none was given. */
  public static final int NO_DELIMITER = -1;

  public static final FormatOptions NONE =
      new FormatOptions(Syntax.UNSTATED, NO_DELIMITER, false, null, "", null);

  public boolean hasDelimiter() {
    return delimiter != NO_DELIMITER;
  }

  /** Only what holds for any format: the encoding and the decimal mark. */
  public FormatOptions withoutSyntax() {
    return new FormatOptions(Syntax.UNSTATED, NO_DELIMITER, false, null, encoding, numbers);
  }
}
