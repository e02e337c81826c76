package bigcount.run;

import bigcount.base.Ascii;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * The split that bin/lib/split-chunk holds ready. It reads the file that is this JVM's standard
 * input.
 */
final class ScriptSplit implements PipedChunk.Split {
  private static final String CHUNK = "/dev/fd/3";

  @Override
  public InputStream start(long offset, long lines, int terminator) throws IOException {
    new FileInputStream(FileDescriptor.in).getChannel().position(offset);
    InputStream chunk = new FileInputStream(CHUNK);
    String options = "\0" + lines + "\0" + (char) terminator + "\0";
    new FileOutputStream(FileDescriptor.out).write(Ascii.bytes(options));
    return chunk;
  }
}
