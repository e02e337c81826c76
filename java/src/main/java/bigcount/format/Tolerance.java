package bigcount.format;

/** What to do with records that hold no good key. */
public record Tolerance(boolean keepEmpty, boolean skipBad) {}
