package bigcount.io.output;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.Scratch;
import bigcount.base.Sizes;
import bigcount.io.source.Source;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** Where a result goes: standard output, or a file that appears only on {@link #commit}. */
public final class Output implements WritableByteChannel {
  /** The reader has gone, which is no error. */
  public static final class PipeClosed extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** Holds all bytes back, and writes its own in their place at the end. */
  public interface Holder {
    int add(ByteBuffer bytes);

    void finish(Consumer<ByteBuilder> output);
  }

  private static final class FastGzip extends GZIPOutputStream {
    FastGzip(OutputStream compressed) throws IOException {
      super(compressed, 64 * Sizes.KB);
      def.setLevel(Deflater.BEST_SPEED);
    }
  }

  /** The endings of names that promise a packing which cannot be written. */
  private static final List<String> OTHER_PACKINGS =
      List.of("zst", "bz2", "xz", "lzma", "lz4", "br", "zip", "7z", "tar", "tgz", "tar.gz");

  private static final int FILE_TYPE = 0170000;
  private static final int FIFO = 0010000;
  private static final int SOCKET = 0140000;

  /** As the user knows it; null for standard output. */
  private final Path name;

  private final FileChannel channel;

  /** Null unless the bytes go to a temporary file. */
  private final WriteBack writeBack;

  /** Null if there is nothing for {@link #commit} to publish. */
  private final StagedFile file;

  /** Null unless the bytes are compressed. */
  private GZIPOutputStream gzip;

  /** The channel, or else the way into {@link #gzip}. */
  private WritableByteChannel sink;

  /** Null unless the bytes are held back. */
  public Holder holder;

  /** The inputs whose place the output takes. */
  private final List<Source> replacedInputs = new ArrayList<>();

  private Output(Path name, FileChannel channel, boolean staged, StagedFile file) {
    this.name = name;
    this.channel = channel;
    sink = channel;
    writeBack = staged ? new WriteBack(channel) : null;
    this.file = file;
  }

  /** Fails now, and not after hours of work, if {@link #open} would. */
  public static void check(Path name) {
    for (String ending : OTHER_PACKINGS) {
      if (name.toString().toLowerCase(Locale.ROOT).endsWith("." + ending)) {
        String advice =
            "; end the name in .gz for gzip, or pipe the output into the packing program";
        throw new Failure("cannot write " + name + " as ." + ending + advice);
      }
    }
    StagedFile.check(name);
  }

  public static boolean meansGzip(Path name) {
    return name.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
  }

  /** A null name is standard output, and one that ends in .gz gets gzip. */
  public static Output open(Path name, Scratch scratch) {
    return open(name, scratch, name != null && meansGzip(name));
  }

  /** Unless it {@code packs} them, it writes the bytes as they are, whatever the name ends in. */
  public static Output open(Path name, Scratch scratch, boolean packs) {
    if (name == null) {
      return new Output(null, new FileOutputStream(FileDescriptor.out).getChannel(), false, null);
    }
    try {
      StagedFile file = new StagedFile(name, scratch);
      Output output = new Output(name, file.open(), file.isStaged(), file);
      output.gzip = packs ? new FastGzip(Channels.newOutputStream(output.channel)) : null;
      output.sink = packs ? Channels.newChannel(output.gzip) : output.channel;
      return output;
    } catch (IOException e) {
      throw StagedFile.failure(name, e);
    }
  }

  /** A new file of a {@link StagedSet}, which publishes it. */
  static Output create(Path name, Path temporary) throws IOException {
    return new Output(name, FileChannel.open(temporary, CREATE_NEW, WRITE), true, null);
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

  /** It will not take the place of one of these inputs if that has changed or grown. */
  public Output guarding(List<Source> inputs) {
    for (Source input : inputs) {
      if (StagedFile.replaces(name, input.path())) {
        replacedInputs.add(input);
      }
    }
    return this;
  }

  /** Whether a failure part of the way through leaves nothing to be seen. */
  public boolean isStaged() {
    return writeBack != null;
  }

  /** Writes the builder out and empties it. */
  public void drain(ByteBuilder bytes) {
    write(bytes.array(), 0, bytes.size());
    bytes.resize(0);
  }

  /** The same, once the builder holds enough to be worth a write. */
  public void drainIfFull(ByteBuilder bytes) {
    if (bytes.size() >= FileBytes.LARGEST_TRANSFER) {
      drain(bytes);
    }
  }

  public void write(byte[] bytes, int from, int length) {
    for (int done = 0; done < length; ) {
      int step = Math.min(length - done, FileBytes.LARGEST_TRANSFER);
      done += write(ByteBuffer.wrap(bytes, from + done, step));
    }
  }

  @Override
  public int write(ByteBuffer bytes) {
    if (holder != null) {
      return holder.add(bytes);
    }
    try {
      int written = sink.write(bytes);
      if (writeBack != null) {
        writeBack.wrote(written);
      }
      return written;
    } catch (IOException e) {
      if (isPipe(name == null ? Path.of("/dev/stdout") : name)) {
        throw new PipeClosed();
      }
      throw name == null ? Failure.cannot("write the output", e) : StagedFile.failure(name, e);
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

  @Override
  public boolean isOpen() {
    return channel.isOpen();
  }

  /** Frees a file's descriptor. It can still be committed. */
  @Override
  public void close() {
    if (holder != null) {
      Holder waiting = holder;
      holder = null;
      waiting.finish(this::drain);
    }
    try {
      if (gzip != null) {
        gzip.finish();
      }
      if (writeBack != null) {
        writeBack.finish();
      }
      // Standard output and error stay open.
      if (name != null && (file == null || file.target.standardStream() == null)) {
        channel.close();
      }
    } catch (IOException e) {
      throw StagedFile.failure(name, e);
    }
  }

  public void commit() {
    // Closing waits for the disk, so it comes before the last look at the inputs.
    close();
    for (Source input : replacedInputs) {
      input.checkUnchanged();
      if (input.hasGrown()) {
        String problem = " has grown during the run, and replacing it would lose the new records";
        throw new Failure(input.name() + problem + "; write to another file");
      }
    }
    if (file != null && file.isStaged()) {
      file.publish();
    }
  }
}
