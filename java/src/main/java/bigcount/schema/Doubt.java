package bigcount.schema;

/**
 * Something that the first rows leave open. It stops only a job that uses that part of the schema.
 *
 * @param message names the readings, and the option for each
 */
public record Doubt(Part part, String message) {
  /** What would differ between the readings. */
  public enum Part {
    /** Where the records end. */
    RECORDS,
    /** Where the cells lie. */
    CELLS,
    /** Which rows are data. */
    DATA,
    /** The same, where a first row that stays in its place may as well be data, as in cut. */
    TOP_ROW,
    /** Whether a word in the first row of data makes its column text. */
    TYPES,
    /** Which column has which name. */
    NAMES
  }
}
