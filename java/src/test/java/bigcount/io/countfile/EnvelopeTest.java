package bigcount.io.countfile;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Failure;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EnvelopeTest {
  private static final String MAGIC = CountFile.ENVELOPE.magic();

  @TempDir Path folder;

  private int versionFound(int inHeader, int written) throws IOException {
    byte[] header = new Envelope(MAGIC, inHeader, "file").header();
    byte[] footer = {1, 2, 3};
    byte[] trailer = new Envelope(MAGIC, written, "count file").trailer(header.length, footer);
    ByteBuffer whole = ByteBuffer.allocate(header.length + footer.length + trailer.length);
    Path path =
        Files.write(folder.resolve("f"), whole.put(header).put(footer).put(trailer).array());
    try (FileChannel file = FileChannel.open(path)) {
      return new Envelope(MAGIC, 2, "file").read("f", file).version();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void theCurrentVersionAndOlderOnesOpen(int version) throws IOException {
    assertEquals(version, versionFound(version, version));
  }

  @ParameterizedTest
  @CsvSource({"1, 2", "2, 1", "0, 0", "3, 3"})
  void aDamagedOrNewerVersionIsRefused(int inHeader, int written) {
    Failure refusal = assertThrows(Failure.class, () -> versionFound(inHeader, written));
    assertTrue(refusal.getMessage().contains("damaged"), refusal::getMessage);
  }
}
