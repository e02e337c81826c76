package bigcount.format.wrapper;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Escapes;
import bigcount.base.JsonScalars;
import bigcount.base.Words;
import bigcount.format.json.JsonParser;
import java.util.List;

/** The lines of Docker's json-file. A text that does not end in a newline is partial. */
final class JsonEnvelope extends Envelope {
  private static final long OPENING = Words.get(Words.padded(Ascii.bytes("{\"log\":\"")), 0);
  private static final String BEFORE_STREAM = "\",\"stream\":\"std";
  private static final long QUOTES = Words.repeat('"');
  private static final long BACKSLASHES = Words.repeat('\\');

  private final boolean hasPieces;
  private JsonParser members;

  JsonEnvelope(boolean hasPieces) {
    this.hasPieces = hasPieces;
  }

  @Override
  boolean open(byte[] bytes, int from, int to) {
    if (bytes[from] != '{' || !openAsDockerWrites(bytes, from, to) && !parse(bytes, from, to)) {
      return false;
    }
    boolean endsLine = dropEscape(bytes, 'n');
    if (endsLine) {
      dropEscape(bytes, 'r');
    }
    isPartial = hasPieces && !endsLine;
    return true;
  }

  private boolean openAsDockerWrites(byte[] bytes, int from, int to) {
    if (Words.get(bytes, from) != OPENING || bytes[to - 1] != '}') {
      return false;
    }
    textFrom = from + Long.BYTES;
    // A text that ends in a backslash is missed here, and then parsed.
    long quotes = 0;
    for (int at = textFrom; quotes == 0 && at < to; at += Long.BYTES) {
      quotes =
          Words.equal(Words.get(bytes, at), QUOTES)
              & ~Words.equal(Words.get(bytes, at - 1), BACKSLASHES);
      textTo = at + Words.first(quotes);
    }
    stream = bytes[textTo + BEFORE_STREAM.length()] == 'e' ? STDERR : STDOUT;
    return Ascii.has(bytes, textTo, to, BEFORE_STREAM);
  }

  /** For the same members in another order or with other blanks, as jq leaves them. */
  private boolean parse(byte[] bytes, int from, int to) {
    members = members == null ? new JsonParser(List.of("log", "stream")) : members;
    if (!members.parse(bytes, from, to) || members.from(0) < 0 || bytes[members.from(0)] != '"') {
      return false;
    }
    textFrom = members.from(0) + 1;
    textTo = members.to(0) - 1;
    boolean isError = members.from(1) >= 0 && Ascii.has(bytes, members.from(1), to, "\"stderr");
    stream = isError ? STDERR : STDOUT;
    return true;
  }

  /** Takes an escape such as \n off the text's end, if it stands there. */
  private boolean dropEscape(byte[] bytes, char letter) {
    boolean found =
        textTo - textFrom >= 2
            && bytes[textTo - 1] == letter
            && Escapes.isEscaped(bytes, textFrom, textTo - 1);
    textTo -= found ? 2 : 0;
    return found;
  }

  @Override
  boolean appendText(byte[] bytes, ByteBuilder out) {
    return stream == UNWRAPPED
        ? Ascii.skipBlanks(bytes, textFrom, textTo) == textTo
        : JsonScalars.decode(bytes, textFrom, textTo, out);
  }
}
