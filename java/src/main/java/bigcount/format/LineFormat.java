package bigcount.format;

/** Whole lines. */
public record LineFormat() implements RecordFormat {}
