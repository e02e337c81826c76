package bigcount.cli;

import bigcount.base.FileBytes;
import bigcount.base.Words;
import java.nio.ByteBuffer;

/**
 * Has the JDK set up its checksum, its views of arrays and its buffers, on a core that would be
 * idle while the main thread sets up lambdas. That is why this is no lambda.
 */
final class Preloader implements Runnable {
  @Override
  public void run() {
    byte[] word = new byte[Long.BYTES];
    Words.put(word, 0, FileBytes.checksum(word, 0, word.length));
    ByteBuffer.allocateDirect(word.length).putLong(Words.get(word, 0));
  }
}
