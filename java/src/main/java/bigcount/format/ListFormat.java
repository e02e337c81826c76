package bigcount.format;

/**
 * The values of a list, each a record of its own.
 *
 * @param keepsLinesWhole whether a filter must see whole lines, so that no cut may fall inside one
 */
public record ListFormat(int separator, boolean keepsLinesWhole) implements RecordFormat {
  @Override
  public Cutter newCutter() {
    return new ListCutter(separator);
  }
}
