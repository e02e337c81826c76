package bigcount.output;

/** The forms in which rows are printed. */
public enum Format {
  TSV,
  CSV,
  JSON,
  UNIQ
}
