package bigcount.job.plan;

import bigcount.format.Layout;
import bigcount.io.source.Source;

/**
 * A source, and the way in which it reaches the workers.
 *
 * @param plannedLayout null unless it {@link #isPlanned}; {@link Plan#layout} gives any input's
 */
public record Input(int number, Source source, Route route, Layout plannedLayout) {
  /** The ways from a source to a worker. */
  public enum Route {
    /** A count file, which a task reads. */
    SAVED,
    /** Tasks read it where it is. */
    IN_PLACE,
    /** split reads it, and pipes it to the workers. */
    SPLIT,
    /** The first JVM counts it as it comes. */
    STREAMED,
    /** The first JVM reads it, and passes it to split. */
    FED
  }

  /** Whether it is a plain file of records, whose layout the planner has found. */
  public boolean isPlanned() {
    return plannedLayout != null;
  }

  public boolean isReadByFirstJvm() {
    return route == Route.STREAMED || route == Route.FED;
  }

  public boolean isInTasks() {
    return route == Route.IN_PLACE || route == Route.SAVED;
  }
}
