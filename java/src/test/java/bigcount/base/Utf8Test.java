package bigcount.base;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import bigcount.support.Choices;
import java.util.Arrays;
import java.util.HexFormat;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class Utf8Test {
  /** The bytes at the edges of valid sequences, and some whole ones. */
  private static final String[] HEX =
      "00 1b 41 7f 80 8f 90 9b a0 bf c0 c2 df e0 ed ef f0 f4 f5 ff c3a9 e280ae f09f9880 edb080"
          .split(" ");

  private static byte[] bytes(long seed) {
    return HexFormat.of().parseHex(new Choices(seed).soup(6, HEX));
  }

  @Property(tries = 10_000)
  void decodesWhatTheJdkDoesAndLosesNoOtherByte(@ForAll long seed) {
    byte[] bytes = bytes(seed);
    StringBuilder valid = new StringBuilder();
    ByteBuilder again = new ByteBuilder(0);
    for (int at = 0; at < bytes.length; ) {
      int point = Utf8.codePointAt(bytes, at, bytes.length);
      if (Utf8.isStray(point)) {
        again.add(point);
      } else {
        valid.appendCodePoint(point);
        again.add(Character.toString(point));
      }
      at += Utf8.length(point);
    }
    assertArrayEquals(bytes, again.toArray());
    assertEquals(
        new String(bytes, UTF_8).replace("\uFFFD", ""), valid.toString().replace("\uFFFD", ""));
  }

  @Property(tries = 5000)
  void visibleTextCannotSteerATerminal(@ForAll long seed) {
    byte[] bytes = bytes(seed);
    ByteBuilder out = new ByteBuilder(0);
    Utf8.appendVisible(bytes, 0, bytes.length, out);
    String shown = out.toString();
    assertArrayEquals(shown.getBytes(UTF_8), out.toArray(), Arrays.toString(bytes));
    assertFalse(
        shown.chars().anyMatch(unit -> Character.isISOControl(unit) || unit == 0x202E), shown);
  }

  @Example
  void longTextIsCutBetweenCharacters() {
    byte[] bytes = "aééé".getBytes(UTF_8);
    assertEquals("aé...", Utf8.visible(bytes, 0, bytes.length, 2));
  }
}
