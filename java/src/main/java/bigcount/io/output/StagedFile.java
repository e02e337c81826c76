package bigcount.io.output;

import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import bigcount.base.Failure;
import bigcount.base.Scratch;
import bigcount.io.source.Source;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A result that is written beside its target and renamed over it, so it appears whole or not at
 * all, even after a power cut. Other hard links to the old file keep the old content.
 */
public final class StagedFile {
  private final Path name;
  final Target target;
  private final Path path;

  StagedFile(Path name, Scratch scratch) throws IOException {
    this.name = name;
    target = Target.of(name);
    // Unlike the resolved name, this means the same descriptor in another process.
    Path inPlace = target.descriptor() == null ? name : Path.of("/dev/fd", target.descriptor());
    path = isStaged() ? scratch.newFileIn(target.path().getParent()) : inPlace;
    if (isStaged() && Files.exists(target.path())) {
      // Nobody else must open the file before it has its permissions.
      Files.createFile(path, PosixFilePermissions.asFileAttribute(Set.of(OWNER_READ, OWNER_WRITE)));
      Permissions.copy(List.of(target.path()), path);
    } else if (isStaged()) {
      Files.createFile(path);
    }
  }

  /** Fails now, and not after hours of work, if the file could not be written. */
  public static void check(Path name) {
    if (Files.isDirectory(name)) {
      throw new Failure("cannot write " + name + ": it is a folder; name a file");
    }
    try {
      Target target = Target.of(name);
      Path folder = target.path().getParent();
      boolean exists = Files.exists(target.path());
      if (!Files.isDirectory(folder)) {
        throw new Failure("cannot write " + name + ": there is no folder " + folder);
      }
      if (target.isUnwritableDescriptor()) {
        throw new Failure("cannot write " + name + ": that descriptor is not open for writing");
      }
      if (exists && target.standardStream() == null && !Files.isWritable(target.path())
          || target.replaceable() && !Files.isWritable(folder)
          || target.replaceable() && exists && !Permissions.mayReplace(target.path())) {
        throw new AccessDeniedException(name.toString());
      }
    } catch (IOException e) {
      throw failure(name, e);
    }
  }

  /** Fails if a result that does not hold the data of the inputs would replace one of them. */
  public static void checkIsNoInput(List<Path> names, List<Source> inputs) {
    // Comparing each of thousands of shards with each of thousands of inputs would take minutes.
    Set<Object> files = new HashSet<>();
    for (Source input : inputs) {
      files.add(identity(input.path()));
    }
    for (Path name : names) {
      if (identity(name) != null && files.contains(identity(name))) {
        throw new Failure(name + " is an input, and would be lost; write the result elsewhere");
      }
    }
  }

  /** Whether writing to the name would change the file. Either is null for a stream. */
  public static boolean replaces(Path name, Path file) {
    Object replaced = identity(name);
    return replaced != null && replaced.equals(identity(file));
  }

  /** The same for every name of a regular file; null for anything else. */
  private static Object identity(Path file) {
    try {
      return file != null && Files.isRegularFile(file) ? Files.getAttribute(file, "fileKey") : null;
    } catch (IOException gone) {
      return null;
    }
  }

  public boolean isStaged() {
    return target.replaceable();
  }

  FileChannel open() throws IOException {
    return target.standardStream() != null
        ? new FileOutputStream(target.standardStream()).getChannel()
        : FileChannel.open(path, StandardOpenOption.APPEND);
  }

  void publish() {
    syncFile(path, name);
    try {
      Files.move(path, target.path(), StandardCopyOption.ATOMIC_MOVE);
      syncFolder(target.path().getParent());
    } catch (IOException e) {
      throw failure(name, e);
    }
  }

  /** The user knows the file by the name. */
  static void syncFile(Path file, Path name) {
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
      channel.force(true);
    } catch (IOException e) {
      throw failure(name, e);
    }
  }

  static void syncFolder(Path folder) {
    try (FileChannel channel = FileChannel.open(folder)) {
      channel.force(true);
    } catch (IOException unsupported) {
      // Some file systems cannot sync a folder, and a drop box cannot be opened. The rename may
      // then be lost in a crash, which leaves the old file whole.
    }
  }

  static Failure failure(Path name, IOException cause) {
    return Failure.cannot("write " + name, cause);
  }
}
