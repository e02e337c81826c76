package bigcount.command;

import bigcount.base.KeySink;
import bigcount.engine.merge.Join;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.WorkerContext;
import bigcount.io.source.Source;
import java.util.List;
import java.util.Set;

/**
 * A command: what its workers do with keys, and how it draws its answer from what they wrote. It is
 * a record of plain values, so that the plan can carry it to every stage.
 */
public interface Command {
  /** How an answer ended. */
  enum Result {
    DONE,
    NOTHING_FOUND,
    /** The workers must read the input again, with the notes that the answer left. */
    ANOTHER_PASS
  }

  default Set<Trait> traits() {
    return Set.of();
  }

  default boolean has(Trait trait) {
    return traits().contains(trait);
  }

  /** What the user should know about the answer, for standard error; empty for nothing. */
  default String caution() {
    return "";
  }

  /** Anything but {@link Join#ALL} takes exactly two inputs. */
  default Join join() {
    return Join.ALL;
  }

  /** Fails before any work if the answer could not be delivered. */
  void check(List<Source> inputs);

  /** Where one thread of a worker puts its keys. */
  default KeySink sink(WorkerContext context) {
    return context.counter();
  }

  Result answer(MergeInput mergeInput);
}
