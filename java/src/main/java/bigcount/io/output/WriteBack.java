package bigcount.io.output;

import bigcount.base.Parallel;
import bigcount.base.Sizes;
import java.io.IOException;
import java.nio.channels.FileChannel;

/** Sends a growing file to the disk on another thread, so that its last sync has little to do. */
final class WriteBack implements Runnable {
  private static final long STEP = 32 * Sizes.MB;

  private final FileChannel file;
  private long unsynced;
  private Thread thread;
  private volatile IOException failure;

  WriteBack(FileChannel file) {
    this.file = file;
  }

  void wrote(long bytes) {
    unsynced += bytes;
    if (unsynced >= STEP && (thread == null || !thread.isAlive())) {
      unsynced = 0;
      thread = Parallel.start(this);
    }
  }

  @Override
  public void run() {
    try {
      file.force(false);
    } catch (IOException e) {
      failure = e;
    }
  }

  /** The system reports a failed write only once, so the last sync would not see it again. */
  void finish() throws IOException {
    if (thread != null) {
      Parallel.join(thread);
    }
    if (failure != null) {
      throw failure;
    }
  }
}
