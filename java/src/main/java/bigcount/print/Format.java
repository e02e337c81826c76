package bigcount.print;

/** The forms in which rows are printed. */
public enum Format {
  TSV,
  CSV,
  JSON,
  UNIQ,

  /** As TSV with a header, which an {@link AlignedTable} then lays out. */
  TABLE
}
