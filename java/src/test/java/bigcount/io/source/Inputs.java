package bigcount.io.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Failure;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.function.Executable;

/** Reads test bytes, held one to a char, as a file or as a pipe. */
final class Inputs {
  private Inputs() {}

  static String read(Source source) {
    return read(source, source.open());
  }

  /** The content, or that of each file in an archive. */
  private static String read(Source source, Content content) {
    try (content;
        TemporaryFolder copies = new TemporaryFolder()) {
      if (!content.isArchive()) {
        return new String(content.from(0).readAllBytes(), ISO_8859_1);
      }
      List<Source> files = Archive.filesOf(source, content, name -> true, copies::newFile);
      return files.stream().map(Inputs::read).collect(Collectors.joining());
    } catch (IOException e) {
      throw source.unreadable(e);
    }
  }

  private static final class TemporaryFolder implements Closeable {
    private final Path path = Files.createTempDirectory("copies");
    private int files;

    TemporaryFolder() throws IOException {}

    Path newFile() {
      return path.resolve("copy" + files++);
    }

    @Override
    public void close() throws IOException {
      PathUtils.deleteDirectory(path);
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
            "pipe",
            0,
            null,
            FileIdentity.NONE,
            ArchivedFile.NONE,
            Source.Kind.STREAM,
            decoding,
            0,
            Excerpt.WHOLE);
    ByteArrayInputStream in = new ByteArrayInputStream(bytes.getBytes(ISO_8859_1));
    try {
      return read(source, new Content(source, in, Compression.USUAL_MEMORY));
    } catch (IOException e) {
      throw source.unreadable(e);
    }
  }

  static void assertRefused(String words, Executable reading) {
    String message = assertThrows(Failure.class, reading).getMessage();
    assertTrue(message.contains(words), message);
  }
}
