package bigcount.io.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Inflates the members of a gzip stream (RFC 1952), and checks each. One thread fetches and another
 * inflates, ahead of the reader. The JDK's own reader would take a damaged later member for the end
 * of the stream.
 */
final class GzipMembers extends ReadAhead {
  private static final int INFLATED_BUFFERS = 7;
  private static final int COMPRESSED_BUFFERS = 3;
  private static final int MAGIC_AND_METHOD = 0x088B1F;
  private static final int HAS_HEADER_CHECKSUM = 2;
  private static final int HAS_EXTRA = 4;
  private static final int HAS_NAME = 8;
  private static final int HAS_COMMENT = 16;
  private static final int RESERVED_FLAGS = 0xE0;
  private static final int TIME_AND_SYSTEM_LENGTH = 6;

  private final ReadAhead compressed;
  private final Inflater inflater = new Inflater(true);
  private final CRC32 checksum = new CRC32();
  private final CRC32 headerChecksum = new CRC32();

  /** Null before the first header. */
  private ByteBuffer input;

  /** The stream is its opener's to close. */
  GzipMembers(InputStream in) {
    super(INFLATED_BUFFERS);
    compressed = ReadAhead.of(in, COMPRESSED_BUFFERS);
  }

  @Override
  boolean fill(ByteBuffer out) throws IOException {
    if (input == null) {
      readHeader();
    }
    while (out.hasRemaining()) {
      if (inflater.finished()) {
        checkTrailer();
        if (endsHere()) {
          return false;
        }
        readHeader();
      }
      requireInput();
      inflater.setInput(input);
      int start = out.position();
      try {
        checksum.update(out.slice(start, inflater.inflate(out)));
      } catch (DataFormatException e) {
        throw damaged(e.getMessage());
      }
    }
    return true;
  }

  private void readHeader() throws IOException {
    headerChecksum.reset();
    if (number(3) != MAGIC_AND_METHOD) {
      throw notGzip();
    }
    long flags = number(1);
    if ((flags & RESERVED_FLAGS) != 0) {
      throw notGzip();
    }
    number(TIME_AND_SYSTEM_LENGTH);
    for (long extra = (flags & HAS_EXTRA) == 0 ? 0 : number(2); extra > 0; extra--) {
      number(1);
    }
    for (int texts = Long.bitCount(flags & (HAS_NAME | HAS_COMMENT)); texts > 0; ) {
      texts -= number(1) == 0 ? 1 : 0;
    }
    long expected = headerChecksum.getValue() & 0xFFFF;
    if ((flags & HAS_HEADER_CHECKSUM) != 0 && number(2) != expected) {
      throw damaged("a gzip header fails its checksum");
    }
    inflater.reset();
    checksum.reset();
  }

  private void checkTrailer() throws IOException {
    if (number(4) != checksum.getValue() || (int) number(4) != (int) inflater.getBytesWritten()) {
      throw damaged("its data fails the checksum");
    }
  }

  /** Zeros may pad the end, as on a tape. */
  private boolean endsHere() throws IOException {
    boolean padded = false;
    for (; hasInput(); input.get()) {
      if (input.get(input.position()) == 0) {
        padded = true;
      } else if (padded) {
        throw notGzip();
      } else {
        return false;
      }
    }
    return true;
  }

  private static IOException notGzip() {
    return damaged("it holds bytes that are no gzip data");
  }

  /** Reads a number whose lowest byte comes first. */
  private long number(int length) throws IOException {
    long number = 0;
    for (int index = 0; index < length; index++) {
      requireInput();
      byte next = input.get();
      headerChecksum.update(next);
      number |= (next & 0xFFL) << 8 * index;
    }
    return number;
  }

  private void requireInput() throws IOException {
    if (!hasInput()) {
      throw damaged("the gzip data ends too soon");
    }
  }

  private boolean hasInput() throws IOException {
    input = compressed.next();
    return input != null;
  }

  @Override
  void release() {
    inflater.end();
    compressed.close();
  }
}
