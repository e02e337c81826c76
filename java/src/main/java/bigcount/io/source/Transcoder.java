package bigcount.io.source;

import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.base.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/** Text in UTF-8. Bytes that stand for no character are refused: replacing them would join keys. */
final class Transcoder extends Converter {
  private static final int STEP = 32 * Sizes.KB;
  private static final int MOST_BYTES_PER_CHAR = 3;

  private final InputStream in;
  private final CharsetDecoder decoder;
  private final CharsetEncoder encoder = StandardCharsets.UTF_8.newEncoder();
  private final ByteBuffer stored = ByteBuffer.allocate(STEP);
  private final CharBuffer chars = CharBuffer.allocate(STEP);
  private final ByteBuffer utf8 = ByteBuffer.allocate(STEP * MOST_BYTES_PER_CHAR + Words.SLACK);
  private long line = 1;
  private boolean inputEnded;

  Transcoder(InputStream in, Charset charset) {
    this.in = in;
    decoder = charset.newDecoder();
  }

  @Override
  ByteBuffer convertMore() throws IOException {
    if (!inputEnded) {
      int count = in.read(stored.array(), stored.position(), stored.remaining());
      stored.position(stored.position() + Math.max(count, 0));
      inputEnded = count < 0;
    }
    CoderResult decoded = decoder.decode(stored.flip(), chars, inputEnded);
    stored.compact();
    ended = inputEnded && decoded.isUnderflow();
    if (ended) {
      decoder.flush(chars);
    }
    CoderResult encoded = encoder.encode(chars.flip(), utf8.clear(), ended);
    chars.compact();
    line += Search.count(utf8.array(), 0, utf8.flip().limit(), '\n');
    if (decoded.isError() || encoded.isError()) {
      String problem = "line " + line + " is not valid " + decoder.charset();
      throw new IOException(problem + "; it is damaged, or in another encoding");
    }
    return utf8;
  }
}
