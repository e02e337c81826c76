package bigcount.io.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;

/**
 * What the file system says of a file at one moment. Times are in nanoseconds.
 *
 * @param modified when its bytes last changed, unless someone has set that time
 * @param changed when anything about it last changed; nobody can set this one
 */
record FileState(long size, long inode, long modified, long changed) {
  private static final long SECOND = 1_000_000_000;

  /**
   * Whether the file system's clock has moved on since the last change. Some keep whole seconds.
   */
  boolean hasSettled() {
    long tick = changed % SECOND == 0 ? 2 * SECOND : SECOND / 50;
    return System.currentTimeMillis() * (SECOND / 1000) - changed > tick;
  }

  static FileState of(Path path) throws IOException {
    Map<String, Object> attributes =
        Files.readAttributes(path, "unix:size,ino,lastModifiedTime,ctime");
    return new FileState(
        (Long) attributes.get("size"),
        (Long) attributes.get("ino"),
        nanoseconds((FileTime) attributes.get("lastModifiedTime")),
        nanoseconds((FileTime) attributes.get("ctime")));
  }

  /** {@link FileTime#to} would have every JVM load Duration and BigInteger at its start. */
  private static long nanoseconds(FileTime time) {
    Instant instant = time.toInstant();
    return instant.getEpochSecond() * SECOND + instant.getNano();
  }
}
