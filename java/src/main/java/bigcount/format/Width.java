package bigcount.format;

/**
 * How many cells the rows of a table have.
 *
 * @param cells 0 if they do not agree
 * @param filled how many of those are ever filled
 * @param held whether a wider row is bad
 */
public record Width(int cells, int filled, boolean held) {
  public static final Width ANY = new Width(0, 0, false);
}
