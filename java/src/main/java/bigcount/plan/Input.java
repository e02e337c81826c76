package bigcount.plan;

import bigcount.source.Source;

/** A source, and the way in which it reaches the workers. */
public record Input(int number, Source source, Route route) {
  /** The ways from a source to a worker. */
  public enum Route {
    /** A count file, which a task reads. */
    SAVED,
    /** Tasks read it where it is. */
    IN_PLACE,
    /** split reads it. */
    SPLIT,
    /** The first JVM reads it, and passes what it does not count itself to split. */
    FED
  }
}
