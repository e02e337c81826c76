package bigcount.io.source;

import bigcount.base.Parallel;
import bigcount.base.Sizes;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** The output of a decompressing program. It ends only if the program had nothing to object to. */
final class Decompressor extends BulkStream implements Runnable {
  /** Through these, a user's own options would reach the programs. */
  private static final List<String> OPTION_VARIABLES =
      List.of("XZ_OPT", "XZ_DEFAULTS", "BZIP", "BZIP2");

  private final Process process;
  private final String program;
  private final long memory;
  private final InputStream compressed;
  private volatile IOException inputFailure;
  private volatile boolean inputEnded;

  Decompressor(Compression compression, long memory, InputStream compressed) throws IOException {
    program = compression.program;
    this.memory = memory;
    this.compressed = compressed;
    ProcessBuilder command = new ProcessBuilder(compression.command(memory));
    command.environment().keySet().removeAll(OPTION_VARIABLES);
    command.environment().put("LC_ALL", "C");
    try {
      process = command.start();
    } catch (IOException e) {
      throw new IOException("it is compressed, and " + program + " cannot be run; install it", e);
    }
    Parallel.start(this);
  }

  /** Feeds the program. */
  @Override
  public void run() {
    byte[] buffer = new byte[64 * Sizes.KB];
    try (OutputStream out = process.getOutputStream()) {
      for (int count = readInput(buffer); count >= 0; count = readInput(buffer)) {
        out.write(buffer, 0, count);
      }
      inputEnded = true;
    } catch (IOException e) {
      // The program has gone, and its status or its complaint will say why.
    }
  }

  private int readInput(byte[] buffer) {
    try {
      return compressed.read(buffer);
    } catch (IOException e) {
      inputFailure = e;
      return -1;
    }
  }

  @Override
  public int read(byte[] bytes, int from, int length) throws IOException {
    int count = process.getInputStream().read(bytes, from, length);
    if (count < 0) {
      checkOutcome();
    }
    return count;
  }

  private void checkOutcome() throws IOException {
    String complaint =
        new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8).strip();
    int status;
    try {
      status = process.waitFor();
    } catch (InterruptedException e) {
      throw new IOException("interrupted", e);
    }
    if (inputFailure != null) {
      throw inputFailure;
    }
    if (status > 128) {
      throw new IOException(program + " was killed by signal " + (status - 128));
    }
    if (complaint.contains("requires too much memory") || complaint.contains("limit reached")) {
      String limit = Sizes.describe(memory) + " of memory set aside for " + program;
      throw new IOException(
          "a later part of it needs more than the " + limit + "; decompress it first");
    }
    // bzip2 only warns of bytes after a stream, though they may be a second one that is damaged.
    if (status != 0 || !complaint.isEmpty() || !inputEnded) {
      String firstLine = complaint.lines().findFirst().orElse(program + " failed").strip();
      boolean noMemory = complaint.contains("llocat");
      throw noMemory ? new IOException(firstLine) : damaged(firstLine.replace(" ignored", ""));
    }
  }

  @Override
  public void close() {
    // Process.destroy would close the program's input too, and wait for a write that is under way.
    process.toHandle().destroy();
    IOUtils.closeQuietly(process.getInputStream(), process.getErrorStream());
  }
}
