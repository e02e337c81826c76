package bigcount.io.source;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A file may grow during a run, and nothing else. */
class ChangedFileTest {
  @TempDir Path folder;
  private Path file;
  private Source source;

  private void bash(String script) throws Exception {
    ProcessBuilder command = new ProcessBuilder("bash", "-ec", script);
    assertEquals(0, command.directory(folder.toFile()).start().waitFor());
  }

  @BeforeEach
  void inspect() throws Exception {
    bash("seq 200000 >f; touch -d yesterday f");
    file = folder.resolve("f");
    source = Source.inspect(file.toString(), Decoding.TEXT);
  }

  @ParameterizedTest
  @CsvSource({
    "seq 2 300000 >f, changed",
    "{ seq 99999; seq 100001 300000; } >f, changed",
    "printf x | dd of=f bs=1 seek=700001 conv=notrunc, changed",
    "printf x | dd of=f conv=notrunc; echo more >>f, changed",
    "cp -p f old; tr 1 2 <old >f; touch -r old f, changed",
    "seq 9 >f, truncated",
    "mv f f.1; seq 300000 >f, another file",
    "rm f, no such file"
  })
  void anyOtherChangeIsRefused(String change, String words) throws Exception {
    bash(change);
    Inputs.assertRefused(words, source::checkUnchanged);
    Inputs.assertRefused(words, source::head);
  }

  @ParameterizedTest
  @ValueSource(strings = {"seq 9 >>f", "printf half >>f", "chmod 600 f", "ln f g"})
  void growthAndNewAttributesAreNoChange(String change) throws Exception {
    String before = Files.readString(file);
    bash(change);
    source.checkUnchanged();
    assertEquals(before, Inputs.read(source));
  }

  @Test
  void anotherMachineGoesByContentAndNotByInode() throws Exception {
    FileState state = FileState.of(file);
    FileIdentity here = FileIdentity.of(state, FileSample.of(file, state.size()));
    FileIdentity there =
        new FileIdentity(state, state.size(), here.sampleChecksum(), here.machine() + 1);
    bash("mv f f.1; cp -p f.1 f");
    there.check(file);
    bash("rm f; seq 2 300000 >f");
    Source rotated =
        new Source(
            "f",
            0,
            file,
            there,
            ArchivedFile.NONE,
            Source.Kind.PLAIN,
            Decoding.TEXT,
            0,
            Excerpt.WHOLE);
    Inputs.assertRefused("replaced", rotated::checkUnchanged);
  }

  @Test
  void halfALineIsLeftOutOnlyIfItsWriterGoesOn() throws IOException {
    String lines = Files.readString(file);
    Files.writeString(file, "ha", StandardOpenOption.APPEND);
    Inspection finished = new Inspection("f", file, ArchivedFile.NONE, Decoding.TEXT);
    Inspection growing = new Inspection("f", file, ArchivedFile.NONE, Decoding.TEXT);
    assertEquals(lines + "ha", Inputs.read(finished.source()));
    Files.writeString(file, "lf\n", StandardOpenOption.APPEND);
    assertEquals(lines, Inputs.read(growing.source()));
  }
}
