package bigcount.records;

/** Whole lines. */
public record LineFormat() implements RecordFormat {}
