package bigcount.io.source;

import bigcount.base.FileBytes;
import bigcount.base.Sizes;
import bigcount.base.Words;
import java.io.IOException;
import java.nio.file.Path;

/**
 * All of a small file. Of a larger one, its start and then evenly spaced pages, of which the last
 * ends where the file does.
 */
record FileSample(byte[] bytes, int length, long fileSize) {
  static final int PAGE = 4 * Sizes.KB;

  private static final int START = 64 * Sizes.KB;
  private static final int MOST_PAGES = 16;

  /** Takes the file to end at {@code size}. */
  static FileSample of(Path path, long size) throws IOException {
    int start = (int) (size <= START + PAGE ? size : START);
    int pages = start == size ? 0 : Sizes.clamp(size / START, 1, MOST_PAGES);
    byte[] bytes = new byte[start + pages * PAGE + Words.SLACK];
    try (FileRange file = new FileRange(path, 0, size)) {
      file.transfer(0, bytes, 0, start);
      for (int page = 0; page < pages; page++) {
        long end = size - (size - start) / pages * (pages - 1 - page);
        file.transfer(end - PAGE, bytes, start + page * PAGE, PAGE);
      }
    }
    return new FileSample(bytes, start + pages * PAGE, size);
  }

  Head head() {
    boolean whole = fileSize <= START + PAGE;
    return new Head(bytes, whole ? length : START, whole);
  }

  /** Where, among the bytes, the file's last page begins. */
  int lastPage() {
    return Math.max(0, length - PAGE);
  }

  int checksum() {
    return FileBytes.checksum(bytes, 0, length);
  }
}
