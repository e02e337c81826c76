package bigcount.io.output;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.FileBytes;
import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;

/** A nameless temporary file for bytes that must wait until others are dealt with. */
public final class Spool implements AutoCloseable {
  private final Path path;
  private final FileChannel channel;
  private long size;

  public Spool(Path path) {
    this.path = path;
    try {
      channel = FileChannel.open(path, CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw Failure.cannotWriteTemporary(path, e);
    }
  }

  public long size() {
    return size;
  }

  /** Appends the builder's bytes and empties it. */
  public void drain(ByteBuilder bytes) {
    try {
      FileBytes.write(channel, bytes.array(), 0, bytes.size());
    } catch (IOException e) {
      throw Failure.cannotWriteTemporary(path, e);
    }
    size += bytes.size();
    bytes.resize(0);
  }

  public byte[] read(long position, int length) {
    ByteBuilder bytes = new ByteBuilder(length);
    append(position, length, bytes);
    return bytes.array();
  }

  /** Copies a stretch to the output through a buffer, which may keep the last of it. */
  public void copy(long position, long length, ByteBuilder buffer, Output output) {
    for (long done = 0; done < length; ) {
      int step = (int) Math.min(length - done, FileBytes.LARGEST_TRANSFER - buffer.size());
      append(position + done, step, buffer);
      done += step;
      output.drainIfFull(buffer);
    }
  }

  /** Adds a stretch to the builder. */
  public void append(long position, int length, ByteBuilder bytes) {
    try {
      if (!FileBytes.read(channel, position, bytes.reserve(length), bytes.size(), length)) {
        throw new EOFException("it is cut short");
      }
    } catch (IOException e) {
      throw Failure.cannot("read " + path, e);
    }
    bytes.resize(bytes.size() + length);
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(channel);
  }
}
