package bigcount.io.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Failure;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.function.Executable;

/** Reads test bytes, held one to a char, as a file or as a pipe. */
final class Inputs {
  private Inputs() {}

  static String read(Source source) {
    try (Content content = source.open()) {
      return new String(content.from(0).readAllBytes(), ISO_8859_1);
    } catch (IOException e) {
      throw source.unreadable(e);
    }
  }

  static String asFile(String bytes, Decoding decoding) throws IOException {
    Path file = Files.createTempFile("input", "");
    try {
      Files.writeString(file, bytes, ISO_8859_1);
      return read(Source.inspect(file.toString(), decoding));
    } finally {
      Files.delete(file);
    }
  }

  static String asPipe(String bytes, Decoding decoding) {
    Source source =
        new Source(
            "pipe", null, 0, FileIdentity.NONE, "", Source.Kind.STREAM, decoding, 0, Excerpt.WHOLE);
    ByteArrayInputStream in = new ByteArrayInputStream(bytes.getBytes(ISO_8859_1));
    try (Content content = Content.open(source, in, Compression.USUAL_MEMORY)) {
      return new String(content.from(0).readAllBytes(), ISO_8859_1);
    } catch (IOException e) {
      throw source.unreadable(e);
    }
  }

  static void assertRefused(String words, Executable reading) {
    String message = assertThrows(Failure.class, reading).getMessage();
    assertTrue(message.contains(words), message);
  }
}
