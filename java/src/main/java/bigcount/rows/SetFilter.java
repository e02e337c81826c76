package bigcount.rows;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.counting.KeyHasher;
import java.util.function.Consumer;

/**
 * Writes A's records as they are read, by whether a {@link KeySet} has their keys.
 *
 * <p>It saves 61% of the processor time of diff --rows against 1,000 keys.
 */
public record SetFilter(KeySet keys, RowRule rule, RecordOutput target) {
  /** Up to this much output, a bad value further down still leaves standard output empty. */
  private static final long MOST_HELD = 32 * Sizes.MB;

  /**
   * Has each thread read blocks into a sink until A ends, and returns the line for --stats.
   *
   * @param totals which the reading adds to
   * @param check runs once all is read, and may refuse the answer
   */
  public String write(int threads, Consumer<KeySink> reading, Totals totals, Runnable check) {
    target.holdBack(MOST_HELD);
    Sink[] sinks = new Sink[threads];
    try {
      target.pieces.turns.run(threads, thread -> reading.accept(sinks[thread] = new Sink()));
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

  private final class Sink implements KeySink {
    private final KeyHasher hasher = keys.newHasher();
    private final int[] entries = new int[Batch.CAPACITY];
    private ByteBuilder kept = new ByteBuilder(0);
    private long written;
    private long droppedByKey;

    @Override
    public KeyForm form() {
      return KeyForm.RECORDS;
    }

    @Override
    public void accept(Batch batch) {
      keys.table.findAll(batch, hasher.hashAll(batch), entries);
      for (int first = 0; first < batch.size; first += Long.SIZE) {
        long bits = choose(batch, first, Math.min(Long.SIZE, batch.size - first));
        BlockCopier.copyRuns(batch.bytes, batch.recordStart, first, bits, kept);
        written += Long.bitCount(bits);
      }
    }

    /** A bit for each of so many rows, set if it is kept. */
    private long choose(Batch batch, int first, int count) {
      long keyed = 0;
      long found = 0;
      long keyless = 0;
      for (int bit = 0; bit < count; bit++) {
        if (batch.kind[first + bit] != Batch.NONE) {
          keyed |= 1L << bit;
          found |= (long) Integer.signum(entries[first + bit]) << bit;
        } else if (batch.isKeyless(first + bit)) {
          keyless |= 1L << bit;
        }
      }
      long chosen = rule.presumesKept() ? keyed ^ found : found;
      droppedByKey += Long.bitCount(keyed ^ chosen);
      return rule.keepsKeyless() ? chosen | keyless : chosen;
    }

    @Override
    public void endBlock(byte[] bytes, int length, long bytesBefore) {
      kept = target.pieces.finish(bytesBefore, bytesBefore + length, kept);
    }
  }
}
