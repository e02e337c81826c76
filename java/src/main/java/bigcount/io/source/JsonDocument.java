package bigcount.io.source;

import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.base.Utf8;
import bigcount.base.Words;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.async.ByteArrayFeeder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/**
 * Gives the records of a JSON document as JSON Lines. Jackson checks all that lies around them, and
 * sees each as an empty object. An {@link ObjectCopier} takes what is between its braces, which the
 * reader of the lines then checks.
 */
final class JsonDocument extends Converter {
  private static final int STEP = 64 * Sizes.KB;

  private final InputStream in;
  private final Head head;

  /** Where the records' array lies, with a dot before each step; empty at the top. */
  private final String path;

  private final JsonParser frame = JsonOutline.factory().createNonBlockingByteArrayParser();
  private final ByteArrayFeeder feeder = (ByteArrayFeeder) frame.getNonBlockingInputFeeder();
  private final byte[] bytes = new byte[STEP + Words.SLACK];
  private final ObjectCopier copier = new ObjectCopier(STEP);

  private boolean inArray;
  private boolean hasArray;

  /** What Jackson has not seen of the whole records so far. */
  private long unseenBytes;

  private long unseenLines;

  /** For {@link #placeOf}. */
  private long recordsBefore = -1;

  private String wantedPlace;

  /** {@code records} is the path as {@link Decoding} has it. */
  JsonDocument(InputStream in, Head head, String records) throws IOException {
    this.in = in;
    this.head = head;
    path = records.equals(".") ? "" : records;
  }

  /** Reads up to a record, by its number from 1, and says where it starts. */
  String placeOf(long record) throws IOException {
    for (recordsBefore = record - 1; wantedPlace == null && !ended; ) {
      convertMore();
    }
    return wantedPlace;
  }

  @Override
  ByteBuffer convertMore() throws IOException {
    copier.size = 0;
    int size = in.read(bytes, 0, STEP);
    try {
      for (int at = 0; at < size && wantedPlace == null; ) {
        at = copier.isOpen() ? copy(at, size) : passToNextObject(at, size);
      }
      if (size < 0) {
        ended = true;
        feeder.endOfInput();
        takeTokens();
      }
    } catch (JsonProcessingException e) {
      String cutShort = "it is cut short, or lacks a quote or a bracket, behind ";
      throw new IOException((ended ? cutShort : "it is no valid JSON at ") + place());
    }
    if (ended && !hasArray && !path.isEmpty()) {
      throw new IOException(
          "it has no array at " + Utf8.quote(path.substring(1)) + JsonOutline.advice(head));
    }
    return ByteBuffer.wrap(copier.lines, 0, copier.size);
  }

  private int copy(int from, int size) throws IOException {
    int end = copier.copy(bytes, from, size);
    if (end < 0) {
      throw new IOException(
          "its object at " + place() + " has an unclosed quote or a control character");
    }
    if (!copier.isOpen()) {
      unseenBytes = copier.bytesRead;
      unseenLines = copier.newlines;
    }
    return end;
  }

  private int passToNextObject(int from, int size) throws IOException {
    int end = Math.min(size, Search.indexOf(bytes, from, size, '{') + 1);
    feeder.feedInput(bytes, from, end);
    takeTokens();
    return end;
  }

  private void takeTokens() throws IOException {
    for (JsonToken token;
        (token = frame.nextToken()) != null && (ended || token != JsonToken.NOT_AVAILABLE); ) {
      if (token == JsonToken.START_ARRAY && !inArray) {
        inArray = JsonOutline.pathOf(frame.getParsingContext()).equals(path);
        hasArray |= inArray;
      } else if (token == JsonToken.END_ARRAY) {
        inArray = false;
      } else if (inArray || path.isEmpty()) {
        takeItem(token);
      }
    }
  }

  private void takeItem(JsonToken token) throws IOException {
    if (token == JsonToken.START_OBJECT) {
      copier.open();
      wantedPlace = recordsBefore-- == 0 ? place() : null;
    } else if (token != JsonToken.END_OBJECT && token != JsonToken.NOT_AVAILABLE) {
      throw new IOException("its item at " + place() + " is no object" + JsonOutline.advice(head));
    }
  }

  /** That of the last byte that Jackson has taken. */
  private String place() {
    JsonLocation seen = frame.currentLocation();
    long line = seen.getLineNr() + unseenLines;
    return "line " + line + ", byte " + (seen.getByteOffset() + unseenBytes);
  }
}
