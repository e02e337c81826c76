package bigcount.io.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Encodings, line ends and leading zeros, alike in a file and in a pipe. */
class DecodingTest {
  private static Decoding in(String encoding) {
    return new Decoding(true, encoding, false, false, 0, null);
  }

  private static String encoded(String text, String charset) {
    return new String(text.getBytes(Charset.forName(charset)), ISO_8859_1);
  }

  private static void assertReads(String expected, String bytes, Decoding decoding)
      throws IOException {
    assertTrue(expected.equals(Inputs.asFile(bytes, decoding)), "as a file");
    assertTrue(expected.equals(Inputs.asPipe(bytes, decoding)), "as a pipe");
  }

  private static void assertRefuses(String words, String bytes, Decoding decoding) {
    Inputs.assertRefused(words, () -> Inputs.asFile(bytes, decoding));
    Inputs.assertRefused(words, () -> Inputs.asPipe(bytes, decoding));
  }

  @ParameterizedTest
  @CsvSource({
    "windows-1252, Île €",
    "Shift_JIS, 東京a",
    "ISO-2022-JP, 東京a",
    "GB18030, 北京😀a",
    "UTF-16BE, a😀b",
    "UTF-32LE, a😀",
    "IBM037, abc"
  })
  void aNamedEncodingBecomesUtf8(String charset, String word) throws IOException {
    String text = (word + "\n").repeat(90_000);
    assertReads(encoded(text, "UTF-8"), encoded(text, charset), in(charset));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void aMarkDecidesWhateverWasNamed(String charset) throws IOException {
    String bytes = encoded("\uFEFFü\n", charset);
    assertReads(encoded("ü\n", "UTF-8"), bytes, Decoding.TEXT);
    assertReads(encoded("ü\n", "UTF-8"), bytes, in("windows-1252"));
    assertRefuses("line 2 is not valid", bytes + "x", Decoding.TEXT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void wideTextWithNoMarkIsRefused(String charset) {
    for (String text : new String[] {"one long line", "a\nb\n", "Москва\nОмск\n", "北京\n上海\n广州\n"}) {
      assertRefuses("--encoding " + charset, encoded(text, charset), Decoding.TEXT);
    }
    assertRefuses("no byte order mark", encoded("a\n", charset), in(charset.substring(0, 6)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a\0b\n", "ab\0\nab\0\nab\0\n", "./a\0./bc\0./d\0", "\u00E9\u00FF\n"})
  void otherBytesPassUnchanged(String bytes) throws IOException {
    assertReads(bytes, bytes, Decoding.TEXT);
  }

  @Test
  void bytesThatStandForNoCharacterAreRefused() {
    assertRefuses("line 2 is not valid windows-1252", "a\n\u0081\n", in("cp1252"));
    assertRefuses("line 1 is not valid", "\0\u00D8\0\0\n\0\0\0", in("UTF-32LE"));
  }

  @ParameterizedTest
  @CsvSource({"utf-8, Île", "UTF-16LE, '\u0089BCOUNT\nx'"})
  void utf8AndCountFilesAreReadInPlace(String charset, String bytes, @TempDir Path folder)
      throws IOException {
    Path file = Files.writeString(folder.resolve("f"), bytes, ISO_8859_1);
    assertEquals(Source.Kind.PLAIN, Source.inspect(file.toString(), in(charset)).kind());
    assertReads(bytes, bytes, in(charset));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5000, Head.SIZE, 3 * Head.SIZE + 1})
  void zerosAtTheTopOfALogAreDropped(int zeros) throws IOException {
    Decoding log = new Decoding(true, "", true, false, 0, null);
    assertReads("first\nb\0\n", "\0".repeat(zeros) + "first\nb\0\n", log);
    assertReads("", "\0".repeat(zeros), log);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 100_000, Head.SIZE - 1, Head.SIZE, 2 * Head.SIZE})
  void lineEndsDoNotDependOnTheFirstLinesLength(int length) throws IOException {
    String first = "x".repeat(length);
    assertReads(first + "\nb", first + "\rb", Decoding.TEXT);
    assertReads(first + "\nb\rc\n", first + "\nb\rc\n", Decoding.TEXT);
    String crlf = first + "\r\nb\r\n";
    assertTrue(Inputs.asFile(crlf, Decoding.TEXT).matches("x+\r?\nb\r\n"));
    assertTrue(Inputs.asPipe(crlf, Decoding.TEXT).matches("x+\r?\nb\r\n"));
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 50_000, Head.SIZE})
  void aNewlineAmongManyReturnsMayOnlyEndTheFile(int lines) throws IOException {
    assertReads("a\n".repeat(lines), "a\r".repeat(lines) + "\n", Decoding.TEXT);
    assertRefuses("carriage returns", "a\r".repeat(lines) + "b\nc\n", Decoding.TEXT);
  }
}
