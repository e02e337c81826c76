package bigcount.io.output;

import java.io.FileDescriptor;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;

/**
 * What the name of a result stands for once its links are followed.
 *
 * @param path need not exist, since a link may point at a file that is yet to be made
 * @param replaceable false for a device, a pipe or an open descriptor, which is written in place
 */
public record Target(Path path, boolean replaceable) {
  private static final int MOST_LINKS = 40;
  private static final Path OWN_PROCESS = Path.of("/proc/self");

  public static Target of(Path name) throws IOException {
    Path path = name.toAbsolutePath();
    for (int links = 0; links <= MOST_LINKS; links++) {
      if (Files.isDirectory(path)) {
        return new Target(path.toRealPath(), false);
      }
      Path folder = path.getParent();
      path = (Files.exists(folder) ? folder.toRealPath() : folder).resolve(path.getFileName());
      // A descriptor looks like a link to its file, but replacing that file would cut it off.
      if (path.startsWith("/proc") || path.startsWith("/dev/fd")) {
        return new Target(path, false);
      }
      if (!Files.isSymbolicLink(path)) {
        return new Target(path, Files.isRegularFile(path) || !Files.exists(path));
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    throw new FileSystemException(null, null, "too many levels of symbolic links");
  }

  /** The number of this process's descriptor that the name stands for, or null. */
  String descriptor() throws IOException {
    boolean own =
        path.startsWith("/proc")
            && path.getParent().endsWith("fd")
            && path.startsWith(OWN_PROCESS.toRealPath());
    return own || path.startsWith("/dev/fd") ? path.getFileName().toString() : null;
  }

  /**
   * A number that the caller left closed may be one of the JVM's own, such as that of its jar.
   * Linux shows how a descriptor was opened in the mode of its link.
   */
  boolean isUnwritableDescriptor() throws IOException {
    return descriptor() != null
        && !(Files.exists(path)
            && Files.getPosixFilePermissions(path, LinkOption.NOFOLLOW_LINKS)
                .contains(PosixFilePermission.OWNER_WRITE));
  }

  /**
   * Standard output or error if the name stands for one, else null. Opening them anew by name would
   * not move the offset that they share with the caller.
   */
  FileDescriptor standardStream() throws IOException {
    String number = descriptor();
    return "1".equals(number) ? FileDescriptor.out : "2".equals(number) ? FileDescriptor.err : null;
  }
}
