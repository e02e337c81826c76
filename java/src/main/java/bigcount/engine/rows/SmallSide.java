package bigcount.engine.rows;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.engine.merge.Resources;
import bigcount.format.Layout;
import bigcount.io.output.OrderedWriter;
import bigcount.io.source.Source;
import bigcount.print.Destination;
import java.util.List;
import java.util.function.Consumer;

/**
 * A B that fits in memory. One thread fills it, and then A's records are written as they are read.
 */
public abstract class SmallSide {
  /** Ends the reading of a B that turns out not to be small. */
  public static final class Full extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Full() {
      super(null, null, false, false);
    }
  }

  /** Takes A's records on one thread, and writes what becomes of each block. */
  abstract static class Sink implements KeySink {
    final OrderedWriter pieces;
    ByteBuilder kept = new ByteBuilder(0);
    long written;
    long droppedByKey;

    Sink(OrderedWriter pieces) {
      this.pieces = pieces;
    }

    @Override
    public KeyForm form() {
      return KeyForm.RECORDS;
    }

    @Override
    public void endBlock(byte[] bytes, int length, long bytesBefore) {
      kept = pieces.finish(bytesBefore, bytesBefore + length, kept);
    }
  }

  /** Up to this much output, a bad value further down still leaves standard output empty. */
  private static final long MOST_HELD = 32 * Sizes.MB;

  final RowRule rule;

  SmallSide(RowRule rule) {
    this.rule = rule;
  }

  /** Takes B's records. It throws {@link Full} if they do not fit. */
  public abstract KeySink sinkOfB();

  abstract Sink newSinkOfA(OrderedWriter pieces);

  /** Where the records of an A with this layout go. */
  public RecordOutput target(
      Destination destination, Source a, Layout layout, Resources resources) {
    return new RecordOutput(destination, List.of(a), List.of(layout), resources);
  }

  /** What the user should know once A has been written; empty for nothing. */
  public String remark(Totals ofA) {
    return "";
  }

  /**
   * Has each thread read blocks into a sink until A ends, and returns the line for --stats.
   *
   * @param totals which the reading adds to
   * @param check runs once all is read, and may refuse the answer
   */
  public final String write(
      RecordOutput target, int threads, Consumer<KeySink> reading, Totals totals, Runnable check) {
    target.holdBack(MOST_HELD);
    Sink[] sinks = new Sink[threads];
    try {
      target.pieces.turns.run(
          threads, thread -> reading.accept(sinks[thread] = newSinkOfA(target.pieces)));
      check.run();
    } catch (Failure failure) {
      throw target.hasShownRecords()
          ? new Failure(
              failure.getMessage() + " (the rows printed so far are not the whole answer)")
          : failure;
    }

    long written = 0;
    long dropped = 0;
    for (Sink sink : sinks) {
      written += sink.written;
      dropped += sink.droppedByKey;
    }
    return target.commit(totals, written, dropped, rule.keepsKeyless());
  }
}
