package bigcount.job.work;

import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.io.source.Content;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.function.LongConsumer;

/** Keeps the number of bytes read in a small file, from which the script draws its bar. */
public final class Progress implements LongConsumer {
  public static final String PREFIX = "progress.";

  public static final LongConsumer NONE = bytes -> {};
  private static final long STEP = 2 * Sizes.MB;

  /** Null if no bar is drawn. */
  private final Path file;

  private long bytes;
  private long saved;

  public Progress(WorkFolder folder, String stage, boolean drawn) {
    file = drawn ? folder.resolve(PREFIX + stage) : null;
  }

  /** For a reader of a whole file that may be compressed: what counts is the size on disk. */
  public LongConsumer ofStored(Content content) {
    return decoded -> accept(content.newlyConsumed());
  }

  @Override
  public synchronized void accept(long more) {
    bytes += more;
    if (bytes - saved >= STEP) {
      save();
    }
  }

  public synchronized void save() {
    saved = bytes;
    if (file == null) {
      return;
    }
    // Written over in place: the number only grows, and a reader never finds the file empty.
    try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
      out.write(new ByteBuilder(0).addInteger(bytes).add('\n').toArray());
    } catch (IOException unimportant) {
      // The bar stands still; if the disk is full, the count file says so.
    }
  }
}
