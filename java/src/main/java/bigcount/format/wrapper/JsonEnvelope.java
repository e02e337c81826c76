package bigcount.format.wrapper;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Escapes;
import bigcount.base.JsonScalars;
import bigcount.base.Words;
import bigcount.format.json.JsonMembers;
import java.util.List;

/** The lines of Docker's json-file. A text that does not end in a newline is partial. */
final class JsonEnvelope extends Envelope {
  private static final long OPENING = word("{\"log\":\"");

  /** Its bare quotes cannot stand inside a string, so it can be sought from the line's end. */
  private static final String BEFORE_STREAM = "\",\"stream\":\"std";

  private static final long BEFORE_STREAM_START = word(BEFORE_STREAM);

  private final boolean hasPieces;
  private JsonMembers members;

  /** How far from its end the last line's text ended. */
  private int tailLength;

  JsonEnvelope(boolean hasPieces) {
    this.hasPieces = hasPieces;
  }

  private static long word(String text) {
    return Words.get(Words.padded(Ascii.bytes(text)), 0);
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
    textTo = to - tailLength;
    if (textTo < textFrom || Words.get(bytes, textTo) != BEFORE_STREAM_START) {
      textTo = to - BEFORE_STREAM.length();
      while (textTo >= textFrom && Words.get(bytes, textTo) != BEFORE_STREAM_START) {
        textTo--;
      }
      tailLength = to - textTo;
    }
    stream = bytes[textTo + BEFORE_STREAM.length()] == 'e' ? STDERR : STDOUT;
    return textTo >= textFrom && Ascii.has(bytes, textTo + Long.BYTES, to, "m\":\"std");
  }

  /** For the same members in another order or with other blanks, as jq leaves them. */
  private boolean parse(byte[] bytes, int from, int to) {
    members = members == null ? new JsonMembers(List.of("log", "stream")) : members;
    if (!members.read(bytes, from, to) || !members.isString(0)) {
      return false;
    }
    textFrom = members.from(0) + 1;
    textTo = members.to(0) - 1;
    boolean isError = members.isString(1) && Ascii.has(bytes, members.from(1), to, "\"stderr");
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
