package bigcount.io.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Packed input gives its exact content, or is refused. */
class PackingTest {
  @TempDir Path folder;

  private int bash(String script) throws Exception {
    return new ProcessBuilder("bash", "-o", "pipefail", "-ec", script)
        .directory(folder.toFile())
        .start()
        .waitFor();
  }

  /** Runs a script that turns the file k into the file packed. Every program must succeed. */
  private void pack(int lines, String script) throws Exception {
    assertEquals(0, bash("seq " + lines + " >k; { " + script + "; } >packed"), "failed: " + script);
  }

  private Source packed() {
    return Source.inspect(folder.resolve("packed").toString(), Decoding.TEXT);
  }

  private String file(String name) throws IOException {
    return Files.readString(folder.resolve(name), ISO_8859_1);
  }

  @Property(tries = 25)
  void gzipMembersOfAnySizeJoinUp(
      @ForAll @Size(min = 1, max = 4) List<@IntRange(max = 3 * Head.SIZE) Integer> sizes,
      @ForAll @IntRange(max = 600) int padding,
      @ForAll Random random)
      throws IOException {
    StringBuilder whole = new StringBuilder();
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    for (int size : sizes) {
      int start = whole.length();
      random.ints(size, 0, 11).forEach(digit -> whole.append("0123456789\n".charAt(digit)));
      try (OutputStream member = new GZIPOutputStream(packed)) {
        member.write(whole.substring(start).getBytes(ISO_8859_1));
      }
    }
    String bytes = packed.toString(ISO_8859_1) + "\0".repeat(padding);
    assertTrue(whole.toString().equals(Inputs.asFile(bytes, Decoding.TEXT)));
    Inputs.assertRefused("damaged", () -> Inputs.asPipe(bytes + "x", Decoding.TEXT));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gzip -c k", "jar cM k", "jar c0M k", "tar cz k", "tar c -b 1 k"})
  void everyTruncationIsRefused(String script) throws Exception {
    pack(40, script);
    String whole = file("packed");
    assertEquals(file("k"), Inputs.asPipe(whole, Decoding.TEXT));
    // Until its checksum, a tar header cannot be known.
    for (int size = script.startsWith("tar c ") ? 265 : 4; size < whole.length(); size++) {
      String start = whole.substring(0, size);
      assertThrows(Failure.class, () -> Inputs.asPipe(start, Decoding.TEXT), "size " + size);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "head -n 9 k | gzip; tail -n +10 k | gzip",
        "jar cM k",
        "jar c0M k",
        "head -n 9 k >a; tail -n +10 k >z; jar cM a z"
      })
  void noDamagedByteChangesTheContent(String script) throws Exception {
    pack(40, script);
    String whole = file("packed");
    int refusals = 0;
    for (int at = 4; at < whole.length(); at++) {
      char[] bytes = whole.toCharArray();
      bytes[at] ^= 0x10;
      try {
        assertEquals(file("k"), Inputs.asPipe(new String(bytes), Decoding.TEXT), "byte " + at);
      } catch (Failure refusal) {
        refusals++;
      }
    }
    assertTrue(refusals > 50, refusals + " refusals");
  }

  @ParameterizedTest
  @CsvSource({
    "gzip <k, 3",
    "bzip2 <k, 14",
    "zstd -c k, 14",
    "zstd --long=27 <k, 134",
    "zstd --long=31 <k, 2054",
    "printf 'P*M\\30\\1\\0\\0\\0x'; zstd --long=25 <k, 38",
    "xz -0 <k, 14",
    "'xz --lzma2=preset=0,dict=24MiB -T2 <k', 30",
    "'xz --delta --lzma2=preset=0,dict=16MiB <k', 22",
    "tar c k | zstd, 14"
  })
  void theHeaderTellsTheMemory(String script, long megabytes) throws Exception {
    pack(100_000, script);
    Source source = packed();
    assertEquals(megabytes * Sizes.MB, source.decoderMemory());
    assertTrue(file("k").equals(Inputs.read(source)));
  }

  @ParameterizedTest
  @CsvSource({
    "zstd <k; zstd --long=27 <k, later part of it needs more",
    "'xz -0 <k; xz --lzma2=preset=0,dict=16MiB <k', later part of it needs more",
    "zstd <k | gzip, inside other packing",
    "zstd <k; echo x, damaged",
    "xz -0 <k; echo trailing bytes, damaged",
    "bzip2 <k; bzip2 <k | tail -c +2, damaged",
    "xz --format=lzma -0 <k, lzma",
    "gzip <k | gzip | gzip | gzip | gzip | gzip, more than 5 times"
  })
  void refusalsNameTheCause(String script, String words) throws Exception {
    pack(1000, script);
    Inputs.assertRefused(words, () -> Inputs.read(packed()));
  }

  @Test
  void anUncompressedZipThatWasWrittenAsAStreamIsRead() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      ZipEntry entry = new ZipEntry("k");
      CRC32 checksum = new CRC32();
      checksum.update("abc\n".getBytes(ISO_8859_1));
      entry.setMethod(ZipEntry.STORED);
      entry.setSize(4);
      entry.setCrc(checksum.getValue());
      zip.putNextEntry(entry);
      zip.write("abc\n".getBytes(ISO_8859_1));
    }
    byte[] streamed = bytes.toByteArray();
    // The entry's header now says that its sizes follow the data.
    streamed[6] |= 8;
    String archive = new String(streamed, ISO_8859_1);
    assertEquals("abc\n", Inputs.asFile(archive, Decoding.TEXT));
    assertEquals("abc\n", Inputs.asPipe(archive, Decoding.TEXT));
    Inputs.assertRefused(
        "checksum", () -> Inputs.asFile(archive.replace("abc", "abd"), Decoding.TEXT));
    Inputs.assertRefused("damaged", () -> Inputs.asFile(archive + archive, Decoding.TEXT));
  }

  @Test
  void aPipeIsHeldToItsMemory() throws Exception {
    pack(1000, "zstd --long=27 <k");
    Inputs.assertRefused("134 MiB of memory", () -> Inputs.asPipe(file("packed"), Decoding.TEXT));
  }

  @Test
  void aGrowingGzipIsReadToItsFirstSize() throws Exception {
    pack(1000, "gzip <k");
    Source source = packed();
    assertEquals(0, bash("gzip <k >>packed"));
    assertEquals(file("k"), Inputs.read(source));
    source.checkUnchanged();
  }

  @Test
  void theNameInsideAnArchiveOutlivesACopy() throws Exception {
    pack(9, "mv k k.csv; jar cM k.csv");
    Source zip = packed();
    Source file = Archive.filesOf(zip, zip.open(), name -> true, null).get(0);
    assertEquals("k.csv", file.head().name());
    assertEquals("k.csv", file.open().store(folder.resolve("copy")).head().name());
  }
}
