package bigcount.format;

import bigcount.key.FormatOptions;
import java.util.List;

/**
 * How one file uses its format.
 *
 * @param separator {@link FormatOptions#NO_DELIMITER} if no one byte separates its fields
 * @param padded whether a blank behind a separator belongs to it
 * @param escapes whether a backslash escapes a quote
 * @param width how many cells its rows have; {@link #ANY_WIDTH} if they are not held to that
 * @param filledWidth how many of those are ever filled
 * @param settings whatever else only the format understands
 */
public record Dialect(
    int separator,
    boolean padded,
    boolean escapes,
    int width,
    int filledWidth,
    List<String> settings) {
  public static final int ANY_WIDTH = Integer.MAX_VALUE;
  public static final Dialect NONE = of(FormatOptions.NO_DELIMITER);

  public static Dialect of(int separator) {
    return of(separator, List.of());
  }

  public static Dialect of(int separator, List<String> settings) {
    return new Dialect(separator, false, false, ANY_WIDTH, ANY_WIDTH, settings);
  }

  Dialect withQuirks(boolean isPadded, boolean hasEscapes) {
    return new Dialect(separator, isPadded, hasEscapes, width, filledWidth, settings);
  }

  Dialect withWidth(int cells, int filled) {
    return new Dialect(separator, padded, escapes, cells, filled, settings);
  }
}
