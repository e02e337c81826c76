package bigcount.print.records;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.base.SliceSink;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.base.Utf8;
import bigcount.engine.exchange.Resources;
import bigcount.engine.join.JoinWriter;
import bigcount.engine.join.RowRule;
import bigcount.format.Layout;
import bigcount.io.output.OrderedWriter;
import bigcount.io.output.Output;
import bigcount.io.output.StagedFile;
import bigcount.io.source.Source;
import bigcount.print.Destination;
import java.util.List;
import java.util.function.Supplier;

/** Where whole records go: below their header, and in an input's place only if nothing is lost. */
public final class RecordOutput {
  /** Up to this much output, a bad value further down still leaves standard output empty. */
  private static final long MOST_HELD = 32 * Sizes.MB;

  public final OrderedWriter pieces;
  private final List<Source> inputs;
  private final List<Layout> layouts;
  private final Output output;
  private final SliceSink printer;
  private final ByteBuilder held = new ByteBuilder(0);
  private final long memory;
  private long mostHeld;
  private boolean started;

  /**
   * @param inputs those whose records are written, each with its layout
   * @param top what stands above the records
   */
  public RecordOutput(
      Destination destination,
      List<Source> inputs,
      List<Layout> layouts,
      Resources resources,
      byte[] top) {
    pieces = new OrderedWriter(this::drain, resources.forSink());
    memory = resources.threads() * resources.forSink();
    this.layouts = layouts;
    this.inputs = inputs;
    held.add(top);
    output = destination.open(inputs, resources.scratch());
    printer = printer(destination, output);
  }

  /** Fails before any work if the records could not be delivered as they were written. */
  public static void check(Destination destination, List<Source> inputs) {
    destination.check();
    for (Source input : inputs) {
      boolean hasFooter = input.decoding().footerLines() > 0;
      if ((hasFooter || input.isEncoded())
          && StagedFile.replaces(destination.path(), input.path())) {
        String packing =
            "packing, encoding or line ends, since rows are written as plain UTF-8 with newlines; write them";
        String lost = hasFooter ? "footer; write the rows" : packing;
        throw new Failure(destination.path() + " would lose its " + lost + " to another file");
      }
    }
  }

  /** Takes whole lines. A terminal is shown their control characters, and does not obey them. */
  public static SliceSink printer(Destination destination, Output output) {
    if (!destination.isTerminal()) {
      return (bytes, from, to) -> output.write(bytes, from, to - from);
    }
    return (bytes, from, to) -> {
      ByteBuilder visible = new ByteBuilder(to - from);
      for (int start = from; start < to; ) {
        int end = Search.indexOf(bytes, start, to, '\n');
        Utf8.appendVisible(
            bytes, start, end > start && bytes[end - 1] == '\r' ? end - 1 : end, visible);
        visible.add(bytes, end, Math.min(to, end + 1));
        start = end + 1;
      }
      output.drain(visible);
    };
  }

  public boolean isStaged() {
    return output.isStaged();
  }

  /** Runs work that writes records while it may yet meet a bad value, and returns its result. */
  public <T> T holdingBack(Supplier<T> work) {
    mostHeld = isStaged() ? 0 : Math.min(MOST_HELD, memory);
    try {
      return work.get();
    } catch (Failure failure) {
      String shown = " (the rows printed so far are not the whole answer)";
      throw started && !isStaged() ? new Failure(failure.getMessage() + shown) : failure;
    }
  }

  /** Writes whole records, and empties the builder. */
  private void drain(ByteBuilder records) {
    if (!started && held.size() + records.size() <= mostHeld) {
      held.add(records);
    } else {
      start();
      printer.accept(records.array(), 0, records.size());
    }
    records.resize(0);
  }

  private void start() {
    if (!started) {
      started = true;
      printer.accept(held.array(), 0, held.size());
    }
  }

  /** As below for a join, whose numbers go into the job's totals. */
  public void commit(Totals read, RowRule rule, JoinWriter.Tally tally, Totals job) {
    long keyed = read.get(Outcome.COUNTED);
    long dropped = rule.dropped(keyed, tally.matched);
    job.output = commit(read, tally.written, dropped, rule.keepsKeyless());
    long all = keyed + read.keyless();
    if (rule.addsCells() && tally.matched < all) {
      String some = Sizes.grouped(all - tally.matched) + " of " + Sizes.amount(all, "record");
      job.remarks.add(
          some + " had no match" + (rule.presumesKept() ? "" : "; --left keeps such records"));
    }
  }

  /** Proves that the numbers add up to what was read, and returns them for --stats. */
  public String commit(Totals read, long written, long droppedByKey, boolean keylessAreKept) {
    String account = new RowProof(read, layouts).account(written, droppedByKey, keylessAreKept);
    start();
    for (Source input : inputs) {
      input.checkUnchanged();
    }
    output.commit();
    return account;
  }
}
