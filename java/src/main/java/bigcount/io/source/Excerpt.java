package bigcount.io.source;

/**
 * The part of an input's content whose records a run reads. Titles and the header are read from its
 * start all the same.
 *
 * @param from where a record starts, or 0
 */
public record Excerpt(long from, long to) {
  public static final Excerpt WHOLE = new Excerpt(0, Long.MAX_VALUE);
}
