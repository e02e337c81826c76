package bigcount.io.source;

import bigcount.base.Search;
import bigcount.base.Utf8;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Set;

/** What the start of a JSON input shows of where its records lie. */
public final class JsonOutline {
  private JsonOutline() {}

  /** Whether an array of objects starts there, or an object that goes on below its first line. */
  public static boolean isDocument(Head head) {
    int first = skipSpace(head, head.textStart());
    int second = skipSpace(head, first + 1);
    if (head.byteAt(first) == '[') {
      boolean isEmpty = head.byteAt(second) == ']' && skipSpace(head, second + 1) == head.size();
      return isEmpty || opensObject(head, second);
    }
    int newline = Search.indexOf(head.bytes(), first, head.size(), '\n');
    int last = newline - 1;
    while (last > first && isSpace(head.byteAt(last))) {
      last--;
    }
    int next = skipSpace(head, newline);
    // A line that is only cut short is followed by the next object.
    boolean isOpen = "{[,:".indexOf(head.byteAt(Math.max(0, last))) >= 0;
    boolean goesOn =
        head.byteAt(next) == '"' || next > newline + 1 && head.byteAt(next - 1) != '\n';
    return opensObject(head, first) && (isOpen && goesOn || ",}".indexOf(head.byteAt(next)) >= 0);
  }

  public static boolean opensObject(Head head, int at) {
    return head.byteAt(at) == '{' && "\"}".indexOf(head.byteAt(skipSpace(head, at + 1))) >= 0;
  }

  public static int skipSpace(Head head, int from) {
    int at = from;
    while (isSpace(head.byteAt(at))) {
      at++;
    }
    return at;
  }

  static boolean isSpace(int value) {
    return value == ' ' || value == '\n' || value == '\r' || value == '\t';
  }

  /** Names the option for the head's first inner arrays of objects; empty if it shows none. */
  public static String advice(Head head) {
    Set<String> paths = new LinkedHashSet<>();
    try (JsonParser parser = factory().createParser(head.bytes(), 0, head.size())) {
      for (JsonToken token; paths.size() < 3 && (token = parser.nextToken()) != null; ) {
        JsonStreamContext around = parser.getParsingContext().getParent();
        if (token == JsonToken.START_OBJECT && around.inArray() && around.getNestingDepth() > 1) {
          paths.add("--records " + Utf8.visible(pathOf(around).substring(1)));
          parser.skipChildren();
        }
      }
    } catch (IOException headEndsOrIsNoJson) {
      // What came before that is all there is to go by.
    }
    return paths.isEmpty()
        ? ""
        : "; for the items of an inner array, give " + String.join(" or ", paths);
  }

  /** Where an array or an object lies, with a dot before each step. */
  static String pathOf(JsonStreamContext container) {
    JsonStreamContext parent = container.getParent();
    Object step = parent.inArray() ? parent.getCurrentIndex() : parent.getCurrentName();
    return parent.inRoot() ? "" : pathOf(parent) + "." + step;
  }

  static JsonFactory factory() {
    return JsonFactory.builder().enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS).build();
  }
}
