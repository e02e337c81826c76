package bigcount.io.source;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MappedRangeTest {
  private static final int WINDOW = 30_001;

  @TempDir Path folder;

  private final byte[] content = new byte[100_000];

  private Path file() throws IOException {
    new Random(1).nextBytes(content);
    return Files.write(folder.resolve("input"), content);
  }

  @Test
  void readsAcrossWindowsAndPastAnEndThatMoves() throws IOException {
    try (FileRange range = new MappedRange(file(), 17, 70_000, WINDOW)) {
      assertArrayEquals(Arrays.copyOfRange(content, 17, 70_000), range.readAllBytes());
      range.extendTo(content.length);
      assertArrayEquals(Arrays.copyOfRange(content, 70_000, content.length), range.readAllBytes());
    }
  }

  @Test
  void readsFromAnyPlaceInAnyOrder() throws IOException {
    Random random = new Random(2);
    try (FileRange range = new MappedRange(file(), 0, content.length, WINDOW)) {
      for (int left = 300, place = 0; left > 0; left--) {
        place = Math.floorMod(place + random.nextInt(-9_000, 20_000), content.length);
        byte[] read = new byte[Math.min(random.nextInt(10_000), content.length - place)];
        range.readAt(place, read, read.length);
        assertArrayEquals(Arrays.copyOfRange(content, place, place + read.length), read);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 20_005})
  void aPlaceThatWasCutOffAfterItWasMappedIsAnError(int newLength) throws IOException {
    Path file = file();
    try (FileRange range = new MappedRange(file, 0, content.length, 4 * WINDOW);
        RandomAccessFile writer = new RandomAccessFile(file.toFile(), "rw")) {
      byte[] read = new byte[10];
      range.readAt(0, read, read.length);
      writer.setLength(newLength);
      IOException failure =
          assertThrows(IOException.class, () -> range.readAt(20_000, read, read.length));
      assertEquals(FileRange.truncated().getMessage(), failure.getMessage());
    }
  }

  /** Within a page, bytes past the new end read as zeros and raise no fault. */
  @Test
  void aFileCutShortInsideTheWindowIsAnError() throws IOException {
    Path file = file();
    try (FileRange range = new MappedRange(file, 0, WINDOW, WINDOW);
        RandomAccessFile writer = new RandomAccessFile(file.toFile(), "rw")) {
      range.readNBytes(10);
      writer.setLength(WINDOW - 5);
      IOException failure = assertThrows(IOException.class, range::readAllBytes);
      assertEquals(FileRange.truncated().getMessage(), failure.getMessage());
    }
  }
}
