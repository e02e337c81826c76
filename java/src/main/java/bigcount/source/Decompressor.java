package bigcount.source;

import bigcount.base.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;

/** The output of a decompressing program. It ends only if the program says that all was well. */
final class Decompressor extends ProxyInputStream {
  private final Process process;
  private final String program;
  private volatile IOException feedFailure;

  private Decompressor(Process process, String program) {
    super(process.getInputStream());
    this.process = process;
    this.program = program;
  }

  static InputStream ofFile(Compression compression, String name, Path file) {
    return start(compression, name, ProcessBuilder.Redirect.from(file.toFile()));
  }

  static InputStream ofStream(Compression compression, String name, InputStream compressed) {
    Decompressor decompressor = start(compression, name, ProcessBuilder.Redirect.PIPE);
    Thread feeder = new Thread(() -> decompressor.feed(compressed));
    feeder.setDaemon(true);
    feeder.start();
    return decompressor;
  }

  private static Decompressor start(
      Compression compression, String name, ProcessBuilder.Redirect input) {
    try {
      Process process = new ProcessBuilder(compression.program, "-dc").redirectInput(input).start();
      return new Decompressor(process, compression.program);
    } catch (IOException e) {
      throw new Failure(
          name + " is compressed, and " + compression.program + " cannot be run; install it");
    }
  }

  private void feed(InputStream compressed) {
    OutputStream out = process.getOutputStream();
    try {
      IOUtils.copyLarge(compressed, out, new byte[Head.SIZE]);
    } catch (IOException e) {
      feedFailure = e;
    }
    IOUtils.closeQuietly(out);
  }

  @Override
  protected void afterRead(int count) throws IOException {
    if (count >= 0) {
      return;
    }
    String complaint = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
    int status;
    try {
      status = process.waitFor();
    } catch (InterruptedException e) {
      throw new IOException("interrupted", e);
    }
    if (status > 128) {
      throw new IOException(program + " was killed by signal " + (status - 128));
    }
    if (status != 0) {
      String firstLine = complaint.strip().lines().findFirst().orElse(program + " failed");
      throw new IOException("it is damaged or cut short (" + firstLine.strip() + ")");
    }
    if (feedFailure != null) {
      throw feedFailure;
    }
  }

  @Override
  public void close() {
    process.destroy();
  }
}
