package bigcount.command;

import bigcount.base.KeySink;
import bigcount.format.Layout;
import bigcount.merge.Join;
import bigcount.merge.MergeInput;
import bigcount.source.Source;
import bigcount.table.WorkerContext;
import java.util.List;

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

  /**
   * Whether the answer lists text keys in order, which is cheapest if workers cut them by ranges.
   */
  default boolean ordersKeys() {
    return false;
  }

  /** Whether the input is read more than once, so that a stream must be stored first. */
  default boolean rereadsInput() {
    return false;
  }

  /** Whether the command takes the records themselves, in order; saved counts will not do. */
  default boolean keepsRecords() {
    return false;
  }

  /** Whether whole records go into the ranges of their keys, which are text even if numeric. */
  default boolean sortsRecords() {
    return false;
  }

  /** Whether chunks go to the user's program as bytes, and no key is read. */
  default boolean runsProgram() {
    return false;
  }

  /** Whether saved counts may have groups. */
  default boolean takesGroups() {
    return true;
  }

  /** Whether saved counts may have sums. */
  default boolean takesSums() {
    return true;
  }

  /** What the user should know about the answer, for standard error. */
  default List<String> cautions() {
    return List.of();
  }

  /** Anything but {@link Join#ALL} takes exactly two inputs. */
  default Join join() {
    return Join.ALL;
  }

  /** Fails before any work if the answer could not be delivered. */
  void check(List<Source> inputs);

  /** Fails before any work if the layouts of those inputs that are plain files do not fit. */
  default void checkLayouts(List<Source> files, List<Layout> layouts) {}

  /** Where one thread of a worker puts its keys. */
  default KeySink sink(WorkerContext context) {
    return context.counter();
  }

  /** Whether the merge may pass over all but a few keys. */
  default boolean wantsOnlyLeaders() {
    return false;
  }

  /** Whether the command keeps records whose value is missing. */
  default boolean keepsKeyless() {
    return false;
  }

  Result answer(MergeInput mergeInput);
}
