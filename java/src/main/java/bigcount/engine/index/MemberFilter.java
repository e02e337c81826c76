package bigcount.engine.index;

import bigcount.base.Batch;
import bigcount.base.Failure;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.Scratch;
import bigcount.base.Sizes;
import bigcount.base.SliceSink;
import bigcount.io.output.Spool;
import java.nio.file.Path;

/**
 * Keeps the records whose key is in an index, in order. Keys are looked up many at a time and
 * sorted, so one sweep reads each segment once, even of an index far larger than memory.
 */
public final class MemberFilter implements KeySink {
  private static final long CACHED_SWEEP = 8 * Sizes.MB;

  /** An index up to this many times the size of a sweep is read again sooner than a spool is. */
  private static final int LARGEST_REREAD = 8;

  private final Index index;
  private final IndexKeys keys = new IndexKeys();
  private final long memory;
  private final long sweepBytes;

  private final PendingRecords pending;

  /** Where records may wait, if the index is so large that this saves time; null for nowhere. */
  private final Scratch spools;

  private SpooledSweeps spooled;

  /** Fails unless the file has this fingerprint, since every thread opens it anew by name. */
  public MemberFilter(
      Path file, int fingerprint, boolean invert, long memory, SliceSink kept, Scratch scratch) {
    index = new Index(file, memory * 2 / 5);
    if (index.fingerprint() != fingerprint) {
      index.close();
      throw new Failure("the index " + file + " changed during the run; run again");
    }
    this.memory = memory;
    pending = new PendingRecords(invert, kept);

    sweepBytes = Math.min(memory / 4, index.fitsCache() ? CACHED_SWEEP : Sizes.GB);
    spools = !index.fitsCache() && index.size > LARGEST_REREAD * sweepBytes ? scratch : null;
  }

  @Override
  public KeyForm form() {
    return IndexKeys.form(index.isBloom(), index.numberForm(), true);
  }

  @Override
  public void accept(Batch batch) {
    if (index.isBloom()) {
      keys.toHashes(batch);
    } else {
      IndexKeys.toAddresses(batch);
    }
    pending.add(batch);
    if (pending.memory() > sweepBytes) {
      if (spooled == null && spools != null) {
        spooled = new SpooledSweeps(index, new Spool(spools.newFile()), memory / 10);
      }
      sweep(false);
    }
  }

  private void sweep(boolean last) {
    pending.sortKeys();
    if (spooled == null) {
      pending.handOn(pending.lookUp(index));
      return;
    }
    spooled.add(pending);
    if (last || spooled.isFull()) {
      spooled.finish(pending);
      spooled = null;
    }
  }

  @Override
  public void finish() {
    sweep(true);
    index.close();
  }
}
