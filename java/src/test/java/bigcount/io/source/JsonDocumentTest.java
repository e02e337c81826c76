package bigcount.io.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import bigcount.base.Ascii;
import bigcount.base.Words;
import bigcount.format.json.JsonParser;
import bigcount.support.Choices;
import bigcount.support.JsonValues;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A document gives the lines of its records, wherever its bytes are cut, or is found faulty. */
class JsonDocumentTest {
  /** Null if the document or one of its lines is refused. */
  private static String lines(String document, String path, Choices luck) {
    InputStream in =
        new ByteArrayInputStream(document.getBytes(ISO_8859_1)) {
          @Override
          public synchronized int read(byte[] into, int from, int length) {
            return super.read(into, from, Math.min(length, luck.size(500)));
          }
        };
    try (InputStream records = new JsonDocument(in, Head.of(new byte[0]), path)) {
      String lines = new String(records.readAllBytes(), ISO_8859_1);
      JsonParser parser = new JsonParser(List.of());
      return lines
              .lines()
              .allMatch(
                  line -> parser.parse(Words.padded(Ascii.bytes(line + "\n")), 0, line.length()))
          ? lines
          : null;
    } catch (IOException refusal) {
      return null;
    }
  }

  @Property(tries = 300)
  void everyLayoutGivesTheSameLines(@ForAll long seed) {
    Choices luck = new Choices(seed);
    JsonValues json = new JsonValues(luck);
    List<String> records = luck.list(luck.size(20) - 1, json::object);
    String expected =
        String.join("", records.stream().map(record -> JsonValues.compact(record) + "\n").toList());
    String array = "[~" + String.join("~,~", records) + "~]";
    String framed =
        "{~\"a\"~:~"
            + json.value(0)
            + ",\"in\":[0,{\"it\":"
            + array
            + "}],\"z\":["
            + json.object()
            + "]~}";
    assertEquals(expected, lines(json.spread(array), "", luck));
    assertEquals(expected, lines(json.spread(String.join("~", records)), ".", luck));
    assertEquals(expected, lines(json.spread(framed), ".in.1.it", luck));
  }

  @Property(tries = 3000)
  void aDamagedArrayPassesOnlyIfItIsStillValid(@ForAll long seed) {
    Choices luck = new Choices(seed);
    JsonValues json = new JsonValues(luck);
    String whole = json.spread("[~" + json.object() + "~,~" + json.object() + "~]");
    int at = luck.below(whole.length());
    String rest = luck.oneIn(8) ? "" : whole.substring(at + luck.below(2));
    String damaged =
        whole.substring(0, at)
            + luck.pick("", "", " ", "\n", "\"", "\\", "{", "}", "]", ",", "1", "\1")
            + rest;
    assertEquals(holdsObjects(damaged), lines(damaged, "", luck) != null, damaged);
  }

  /** Whether it has nothing but objects and arrays of them. */
  private static boolean holdsObjects(String text) {
    try (com.fasterxml.jackson.core.JsonParser parser = new JsonFactory().createParser(text)) {
      for (JsonToken token; (token = parser.nextToken()) != null; ) {
        if (token == JsonToken.START_OBJECT) {
          parser.skipChildren();
        } else if (token.isScalarValue() || parser.getParsingContext().getNestingDepth() > 1) {
          return false;
        }
      }
      return true;
    } catch (IOException invalid) {
      return false;
    }
  }
}
