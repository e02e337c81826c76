package bigcount.output;

import bigcount.base.Failure;
import bigcount.base.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A result that is written beside its target and renamed over it, so it appears whole or not. */
public final class StagedFile {
  private final Path name;
  private final Path target;
  private final Path path;

  public StagedFile(Path name, Scratch scratch) {
    this.name = name;
    try {
      target = isDevice(name) ? name : name.toFile().getCanonicalFile().toPath();
      path = isDevice(name) ? name : Files.createFile(scratch.newFileIn(target.getParent()));
      if (isStaged() && Files.exists(target)) {
        Files.setPosixFilePermissions(path, Files.getPosixFilePermissions(target));
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** Devices, pipes and open descriptors cannot be replaced, so they are written directly. */
  private static boolean isDevice(Path name) {
    boolean descriptor =
        name.startsWith("/dev/fd") || name.startsWith("/proc") || name.startsWith("/dev/stderr");
    return descriptor || Files.exists(name) && !Files.isRegularFile(name);
  }

  /** Fails now, and not after hours of work, if the file could not be written. */
  public static void check(Path name) {
    if (Files.isDirectory(name)) {
      throw new Failure("cannot write " + name + ": it is a folder; name a file");
    }
    Path folder = name.toAbsolutePath().getParent();
    if (!Files.isDirectory(folder)) {
      throw new Failure("cannot write " + name + ": there is no folder " + folder);
    }
    if (Files.exists(name) && !Files.isWritable(name)
        || !isDevice(name) && !Files.isWritable(folder)) {
      throw new Failure("cannot write " + name + ": permission denied");
    }
  }

  /** As {@link #check}, for a folder that may not exist yet. */
  public static void checkFolder(Path name) {
    Path existing = name.toAbsolutePath();
    while (!Files.exists(existing)) {
      existing = existing.getParent();
    }
    if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
      String reason =
          Files.isDirectory(existing) ? "permission denied" : existing + " is no folder";
      throw new Failure("cannot write in " + name + ": " + reason);
    }
  }

  public static void createFolder(Path name) {
    try {
      Files.createDirectories(name.toFile().getCanonicalFile().toPath());
    } catch (IOException e) {
      throw Failure.cannot("create " + name, e);
    }
  }

  /** Where to write. */
  public Path path() {
    return path;
  }

  public Path target() {
    return target;
  }

  public boolean isStaged() {
    return !path.equals(target);
  }

  public void publish() {
    try {
      if (isStaged()) {
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  Failure failure(IOException cause) {
    return Failure.cannot("write " + name, cause);
  }
}
