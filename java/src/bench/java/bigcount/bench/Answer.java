package bigcount.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/** A digest of an output, so that gigabytes can be compared without keeping or sorting them. */
record Answer(long bytes, long digest, String firstLine) {
  private static final int BUFFER = 1 << 16;
  private static final int SHOWN_BYTES = 80;
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  static Answer of(Path file, boolean ordered) throws IOException {
    String start;
    try (InputStream in = Files.newInputStream(file)) {
      start = new String(in.readNBytes(SHOWN_BYTES), StandardCharsets.UTF_8);
    }
    try (InputStream in = Files.newInputStream(file)) {
      long digest = ordered ? checksum(in) : sumOfLineHashes(in);
      return new Answer(Files.size(file), digest, start.lines().findFirst().orElse(""));
    }
  }

  boolean agreesWith(Answer other) {
    return bytes == other.bytes && digest == other.digest;
  }

  @Override
  public String toString() {
    return bytes + " bytes from \"" + firstLine + "\" on";
  }

  private static long checksum(InputStream in) throws IOException {
    CRC32C checksum = new CRC32C();
    byte[] buffer = new byte[BUFFER];
    for (int size = in.read(buffer); size > 0; size = in.read(buffer)) {
      checksum.update(buffer, 0, size);
    }
    return checksum.getValue();
  }

  /** The same for any order of the same lines. */
  private static long sumOfLineHashes(InputStream in) throws IOException {
    byte[] buffer = new byte[BUFFER];
    long sum = 0;
    long hash = 1;
    for (int size = in.read(buffer); size > 0; size = in.read(buffer)) {
      for (int i = 0; i < size; i++) {
        hash = Long.rotateLeft((hash ^ buffer[i]) * MULTIPLIER, 29);
        if (buffer[i] == '\n') {
          sum += hash;
          hash = 1;
        }
      }
    }
    return sum + hash;
  }
}
