package bigcount.io.source;

import bigcount.base.FileBytes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Tells whether a file still begins with the bytes that it had at the start. One that has only
 * grown does. Its times say nothing then, so a {@link FileSample} decides.
 *
 * @param size how much of the file the run reads
 * @param machine stands for the machine that saw the inode number, which may differ on another
 */
record FileIdentity(FileState start, long size, int sampleChecksum, int machine) {
  static final FileIdentity NONE = new FileIdentity(new FileState(0, 0, 0, 0), 0, 0, 0);

  private static final int THIS_MACHINE = thisMachine();
  private static final long APPEND_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

  static FileIdentity of(FileState state, FileSample sample) {
    return new FileIdentity(state, sample.fileSize(), sample.checksum(), THIS_MACHINE);
  }

  private static int thisMachine() {
    String boot = FileBytes.ofKernel("/proc/sys/kernel/random/boot_id");
    // Without it, a number that no other process has, so that only this one compares inodes.
    return boot.isEmpty() ? Long.hashCode(System.nanoTime()) : boot.hashCode();
  }

  void check(Path path) throws IOException {
    FileState now = FileState.of(path);
    if (machine == THIS_MACHINE && now.inode() != start.inode()) {
      throw new IOException("another file took its place during the run");
    }
    if (isRewritten(now)) {
      // An append sets the time a moment before the size.
      LockSupport.parkNanos(APPEND_NANOS);
      now = FileState.of(path);
    }
    if (now.size() < start.size()) {
      throw FileRange.truncated();
    }
    boolean touched = now.size() != start.size() || now.changed() != start.changed();
    if (isRewritten(now) || touched && FileSample.of(path, size).checksum() != sampleChecksum) {
      throw new IOException("it was changed or replaced during the run");
    }
  }

  private boolean isRewritten(FileState now) {
    return now.size() == start.size() && now.modified() != start.modified();
  }
}
