package bigcount.work;

import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.source.Source;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongConsumer;

/** Keeps the number of bytes read in a small file, from which the script draws its bar. */
public final class Progress implements LongConsumer {
  private static final long STEP = 8 * Sizes.MB;

  private final Path file;
  private long bytes;
  private long saved;

  /** With a null file, nothing is kept. */
  public Progress(Path file) {
    this.file = file;
  }

  /** Starts the bar, which has an end only if the size of every input is known. */
  public static void announce(List<Source> sources, ScriptChannel driver) {
    long total = 0;
    boolean known = true;
    for (Source source : sources) {
      total += source.size();
      known &= source.kind() == Source.Kind.PLAIN;
    }
    driver.tell("progress", known ? total : 0);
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
