package bigcount.job.work;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;

/**
 * A job's private folder. Its name holds the machine and the pid of its owner, so that a later run
 * can tell an abandoned folder from a live one. A link named litter.* in it points at each
 * unfinished result elsewhere, and whoever removes the folder removes those too.
 */
public record WorkFolder(Path path) implements Scratch {
  /** Names the machine and the process that use a folder of --resume. */
  public static final String OWNER = "owner";

  /** Starts the names of unfinished results in other folders. */
  static final String ELSEWHERE = ".bigcount.";

  /** Starts the names of copies that stand for inputs, which a resumed run needs again. */
  public static final String INPUT = "input.";

  private static final String LITTER = "litter.";

  /**
   * Keeps the temporary names of this JVM apart from those of the job's others. Java's own random
   * numbers start from the clock, so they alone can be the same in workers that start together.
   */
  private static final String TOKEN =
      Long.toString(
          ThreadLocalRandom.current().nextLong() >>> 1
              ^ Integer.toUnsignedLong(
                  FileBytes.ofKernel("/proc/sys/kernel/random/uuid").hashCode()),
          36);

  private static final AtomicLong NAMES = new AtomicLong();

  public static WorkFolder create(Path tempDir, FolderOwner owner) {
    try {
      String prefix = "bigcount." + Owner.machine() + ".";

      String random = Long.toString(ThreadLocalRandom.current().nextLong() >>> 24, 36);
      String name = prefix + owner.pid() + "." + random;
      WorkFolder folder = new WorkFolder(tempDir.toAbsolutePath().resolve(name));
      owner.entrust(folder, false);
      Scratch.createPrivate(folder.path);
      folder.clearAbandoned(prefix);
      return folder;
    } catch (IOException e) {
      throw Failure.cannotWriteTemporary(tempDir.resolve("job"), e);
    }
  }

  private void clearAbandoned(String prefix) {
    for (String name : new WorkFolder(path.getParent()).list()) {
      if (name.startsWith(prefix) && !path.endsWith(name) && isAbandoned(name, prefix)) {
        new WorkFolder(path.resolveSibling(name)).remove();
      }
    }
  }

  private boolean isAbandoned(String name, String prefix) {
    Path other = path.resolveSibling(name);
    try {
      long pid = Long.parseLong(name.substring(prefix.length(), name.lastIndexOf('.')));
      return !Owner.isAlive(pid)
          && Files.isDirectory(other, LinkOption.NOFOLLOW_LINKS)
          && Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(path));
    } catch (IOException | IndexOutOfBoundsException | NumberFormatException goneOrNotOurs) {
      return false;
    }
  }

  public String[] list() {
    String[] names = path.toFile().list();
    return names == null ? new String[0] : names;
  }

  /** Deletes unfinished results, here and elsewhere, and all else that --resume has no use for. */
  public void removeUnfinished() {
    deleteAll(LITTER, "tmp.", "chunk.", "feed.", OWNER);
  }

  public void deleteAll(String... prefixes) {
    for (String prefix : prefixes) {
      for (String name : list()) {
        if (name.startsWith(prefix)) {
          delete(name);
        }
      }
    }
  }

  public void remove() {
    // Other threads may still be adding files when a signal ends the JVM.
    for (int attempt = 0; attempt < 5 && Files.exists(path); attempt++) {
      deleteAll("");
      path.toFile().delete();
    }
  }

  /** Deletes an entry and, if it is a litter link, what it points at. */
  public void delete(String name) {
    File entry = path.resolve(name).toFile();
    try {
      if (name.startsWith(LITTER)) {
        Path unfinished = Files.readSymbolicLink(entry.toPath());
        if (Files.isDirectory(unfinished, LinkOption.NOFOLLOW_LINKS)) {
          PathUtils.deleteDirectory(unfinished);
        }
        Files.deleteIfExists(unfinished);
      }
    } catch (IOException unreachable) {
      // The folder itself can still go.
    }
    if (!entry.delete()) {
      FileUtils.deleteQuietly(entry);
    }
  }

  public Path resolve(String name) {
    return path.resolve(name);
  }

  @Override
  public Path newFile() {
    return path.resolve("tmp." + newName());
  }

  public Path newInput() {
    return path.resolve(INPUT + newName());
  }

  private String newName() {
    return TOKEN + "." + NAMES.incrementAndGet();
  }

  @Override
  public Path newFileIn(Path folder) {
    return newFileIn(folder, ELSEWHERE);
  }

  /** The same, with a name that starts so. */
  Path newFileIn(Path folder, String prefix) {
    String name = newName();
    Path file = folder.resolve(prefix + name);
    try {
      Files.createSymbolicLink(path.resolve(LITTER + name), file);
    } catch (IOException e) {
      throw Failure.cannotWriteTemporary(path.resolve(name), e);
    }
    return file;
  }

  /** Gives a finished file its name, so that no one ever sees half of it. */
  public void publish(Path finished, String name) {
    try {
      Files.move(finished, resolve(name), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw Failure.cannotWriteTemporary(finished, e);
    }
  }

  public void write(String name, byte[] content) {
    Path file = newFile();
    try {
      Files.write(file, content);
    } catch (IOException e) {
      throw Failure.cannotWriteTemporary(file, e);
    }
    publish(file, name);
  }

  /** Writes a number as a line, for a script to read. */
  public void writeNumber(String name, long number) {
    write(name, new ByteBuilder(0).addInteger(number).add('\n').toArray());
  }

  /** Writes a record of plain values for another stage, with a checksum behind it. */
  public void save(String name, Record value) {
    byte[] content = RecordCodec.bytesOf(value);
    ByteBuffer stored = ByteBuffer.allocate(content.length + Integer.BYTES).put(content);
    write(name, stored.putInt(FileBytes.checksum(content, 0, content.length)).array());
  }

  /** Whether what was saved is there, undamaged. */
  public boolean isWhole(String name) {
    return isWhole(read(name));
  }

  private static boolean isWhole(byte[] stored) {
    int end = stored.length - Integer.BYTES;
    return end >= 0 && FileBytes.checksum(stored, 0, end) == ByteBuffer.wrap(stored).getInt(end);
  }

  public <T> T load(Class<T> type, String name) {
    byte[] stored = read(name);
    if (!isWhole(stored)) {
      throw new Failure(
          resolve(name)
              + " is missing or damaged; run the job again (on a cluster, with -T on shared storage)");
    }
    try {
      return type.cast(RecordCodec.valueOf(stored));
    } catch (IOException | ReflectiveOperationException | RuntimeException e) {
      throw new Failure(
          "another build of bigcount planned this job; to start again, remove " + path);
    }
  }

  /** 0 if there is no such file. */
  public long size(String name) {
    return resolve(name).toFile().length();
  }

  public long sizeOfAll(String prefix) {
    return Stream.of(list()).filter(name -> name.startsWith(prefix)).mapToLong(this::size).sum();
  }

  public boolean has(String name) {
    return resolve(name).toFile().exists();
  }

  /** Empty if there is no such file. */
  public byte[] read(String name) {
    try {
      return has(name) ? Files.readAllBytes(resolve(name)) : new byte[0];
    } catch (IOException e) {
      throw Failure.cannot("read " + resolve(name), e);
    }
  }
}
