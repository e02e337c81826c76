package bigcount.command;

import bigcount.base.KeySink;
import bigcount.engine.join.SmallSide;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.Recount;
import bigcount.engine.table.Counter;
import bigcount.engine.table.WorkerContext;
import bigcount.format.Layout;
import bigcount.io.countfile.RunningTotal;
import bigcount.io.source.Source;
import bigcount.print.Destination;
import bigcount.query.CountRange;
import bigcount.query.Query;
import bigcount.schema.Schema;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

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

  /** The user's program, and what is laid out for it beside each chunk. */
  record Program(boolean lineNumbers, List<Path> copies) {}

  /** The first records of the two inputs of a join, which are numbered 0 and 1. */
  interface Sides {
    Schema schema(int input);

    List<String> keysOfB();

    /** How the input would be read if these fields were wanted beside its key. */
    Layout layout(int input, List<String> fields);
  }

  Query query();

  /** For a join: the command with whatever only its inputs can tell it. */
  default Command settle(Supplier<Sides> sides) {
    return this;
  }

  /** For a join: the fields that are read from one side beside its key. */
  default List<String> otherFields(int input) {
    return List.of();
  }

  /** Null unless a program takes the records, so that no key is read and no query is planned. */
  default Program program() {
    return null;
  }

  /** Null unless only what a count file lacks is to be read, and added to it. */
  default RunningTotal total() {
    return null;
  }

  /** For such a command: the same, once its total is prepared. */
  default Command addingTo(RunningTotal prepared) {
    return this;
  }

  /** Where the answer is printed; null if the command writes files of its own. */
  default Destination destination() {
    return null;
  }

  /** Fails before any work if the answer could not be delivered. */
  default void check(List<Source> inputs) {
    destination().check();
  }

  /** Where one thread of a worker puts its keys. */
  default KeySink sink(WorkerContext context) {
    return context.counter();
  }

  /** For a join of records: an empty B that may take so much memory. */
  default SmallSide smallSide(long memory, long seed) {
    throw new IllegalStateException("the query joins no records");
  }

  /**
   * If the query {@link Query#isReducible}: merges one share of the keys, and writes only the rows
   * that can matter to the answer.
   *
   * @return how many distinct keys the last merge must count without seeing them
   */
  default long reduce(MergeInput mergeInput, Supplier<Counter> counters) {
    Recount.run(mergeInput, CountRange.ANY, counters);
    return 0;
  }

  /** {@code layouts} are those of the inputs that are no saved counts, in order. */
  Result answer(MergeInput mergeInput, List<Layout> layouts);
}
