package bigcount.engine.rows;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.base.Totals;
import bigcount.base.Utf8;
import bigcount.engine.merge.Resources;
import bigcount.format.Layout;
import bigcount.io.countfile.ChainReader;
import bigcount.io.output.OrderedWriter;
import bigcount.io.output.Output;
import bigcount.io.source.Source;
import bigcount.print.Destination;
import java.util.List;

/** Where whole records go: below their header, and in an input's place only if nothing is lost. */
public final class RecordOutput {
  public final OrderedWriter pieces;
  private final List<Source> inputs;
  private final List<Layout> layouts;
  private final Output output;
  private final ChainReader.RawSink printer;
  private final ByteBuilder held = new ByteBuilder(0);
  private final long memory;
  private long mostHeld;
  private boolean started;

  /** {@code inputs} are those whose records are written, each with its layout. */
  public RecordOutput(
      Destination destination, List<Source> inputs, List<Layout> layouts, Resources resources) {
    this(destination, inputs, layouts, resources, "");
  }

  /** The same, with more columns at the end of any header. */
  RecordOutput(
      Destination destination,
      List<Source> inputs,
      List<Layout> layouts,
      Resources resources,
      String addedToHeader) {
    pieces = new OrderedWriter(this::drain, resources.forSink());
    memory = resources.threads() * resources.forSink();
    this.layouts = layouts;
    this.inputs = inputs;
    Preambles.refuseOtherColumns(inputs, layouts);
    held.add(Preambles.join(layouts, addedToHeader));
    output = destination.open(inputs, resources.scratch());
    printer = printer(destination, output);
  }

  /** Fails before any work if the records could not be delivered as they were written. */
  public static void check(Destination destination, List<Source> inputs) {
    destination.check();
    for (Source input : inputs) {
      if (input.decoding().footerLines() > 0 && destination.replaces(input)) {
        throw new Failure(
            destination.path() + " would lose its footer; write the rows to another file");
      }
      if (input.isEncoded() && destination.replaces(input)) {
        throw new Failure(
            destination.path()
                + " would lose its packing, encoding or line ends, since rows are written as"
                + " plain UTF-8 with newlines; write them to another file");
      }
    }
  }

  /** Takes whole lines. A terminal is shown their control characters, and does not obey them. */
  public static ChainReader.RawSink printer(Destination destination, Output output) {
    if (destination.path() != null || !Output.standardIsTerminal()) {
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

  /** Shows nothing until there are so many bytes, for a run that may yet meet a bad value. */
  void holdBack(long bytes) {
    mostHeld = isStaged() ? 0 : Math.min(bytes, memory);
  }

  /** Whether a failure now would leave some of the records to be seen. */
  boolean hasShownRecords() {
    return started && !isStaged();
  }

  /** Writes whole records, and empties the builder. */
  private void drain(ByteBuilder records) {
    if (!started && held.size() + records.size() <= mostHeld) {
      held.add(records.array(), 0, records.size());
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
