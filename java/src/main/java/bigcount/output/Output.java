package bigcount.output;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.Scratch;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Where a result goes: standard output, or a file that appears only on {@link #commit}. */
public final class Output extends OutputStream {
  /** The reader has gone, which is no error. */
  public static final class PipeClosed extends RuntimeException {
    private static final long serialVersionUID = 1L;

    PipeClosed() {
      super(null, null, false, false);
    }
  }

  private static final Path STANDARD = Path.of("/dev/stdout");
  private static final int FILE_TYPE = 0170000;
  private static final int FIFO = 0010000;
  private static final int SOCKET = 0140000;

  private final StagedFile file;
  private final FileChannel channel;

  private Output(StagedFile file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** A null target is standard output. */
  public static Output open(Path target, Scratch scratch) {
    if (target == null) {
      return new Output(null, new FileOutputStream(FileDescriptor.out).getChannel());
    }
    StagedFile file = new StagedFile(target, scratch);
    try {
      return new Output(file, FileChannel.open(file.path(), StandardOpenOption.APPEND));
    } catch (IOException e) {
      throw file.failure(e);
    }
  }

  public static boolean standardIsTerminal() {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/1")).toString();
      return device.startsWith("/dev/pts/")
          || device.startsWith("/dev/tty")
          || device.equals("/dev/console");
    } catch (IOException noProc) {
      return System.console() != null;
    }
  }

  /** Whether a failure part of the way through leaves nothing to be seen. */
  public boolean isStaged() {
    return file != null && file.isStaged();
  }

  /** Writes the builder out and empties it. */
  public void drain(ByteBuilder bytes) {
    write(bytes.array(), 0, bytes.size());
    bytes.resize(0);
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int from, int length) {
    try {
      FileBytes.write(channel, bytes, from, length);
    } catch (IOException e) {
      if (isPipe(file == null ? STANDARD : file.path())) {
        throw new PipeClosed();
      }
      throw file == null ? Failure.cannot("write the output", e) : file.failure(e);
    }
  }

  /** The error's own text depends on the locale, but a pipe can fail in only one way. */
  private static boolean isPipe(Path path) {
    try {
      int type = (Integer) Files.getAttribute(path, "unix:mode") & FILE_TYPE;
      return type == FIFO || type == SOCKET;
    } catch (IOException unknown) {
      return false;
    }
  }

  /** Frees a file's descriptor. It can still be committed. */
  @Override
  public void close() {
    try {
      if (file != null) {
        channel.close();
      }
    } catch (IOException e) {
      throw file.failure(e);
    }
  }

  public void commit() {
    close();
    if (file != null) {
      file.publish();
    }
  }
}
