package bigcount.io.output;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Gives a new file the owner, group, mode and ACL of the file that it will replace. */
final class Permissions {
  private static final int MODE = 0777;
  private static final int GROUP = 0070;
  private static final int OTHERS = 0007;
  private static final int STICKY = 01000;
  private static final int FILES_PER_COMMAND = 2000;

  private Permissions() {}

  /** As with cp, {@code fresh} is one file, or a folder whose files have the old ones' names. */
  static void copy(List<Path> olds, Path fresh) throws IOException {
    List<Path> sameGroup = new ArrayList<>();
    for (Path old : olds) {
      if (copyOwner(old, successor(old, fresh))) {
        sameGroup.add(old);
      }
    }
    for (int from = 0; from < sameGroup.size(); from += FILES_PER_COMMAND) {
      copyAcls(
          sameGroup.subList(from, Math.min(sameGroup.size(), from + FILES_PER_COMMAND)), fresh);
    }
    for (Path old : sameGroup) {
      Files.setAttribute(successor(old, fresh), "unix:mode", mode(old) & MODE);
    }
  }

  private static Path successor(Path old, Path fresh) {
    return Files.isDirectory(fresh) ? fresh.resolve(old.getFileName()) : fresh;
  }

  /**
   * Only root may give a file away, and only a member may choose a group. Returns false if the
   * group could not be kept; the new group then gets no more than everybody had.
   */
  private static boolean copyOwner(Path old, Path fresh) throws IOException {
    Map<String, Object> was = Files.readAttributes(old, "unix:uid,gid,mode");
    trySet(fresh, "unix:uid", was.get("uid"));
    if (trySet(fresh, "unix:gid", was.get("gid"))) {
      return true;
    }
    int mode = (Integer) was.get("mode") & MODE;
    Files.setAttribute(fresh, "unix:mode", mode & (~GROUP | (mode & OTHERS) << 3));
    return false;
  }

  private static boolean trySet(Path file, String attribute, Object value) throws IOException {
    try {
      Files.setAttribute(file, attribute, value);
      return true;
    } catch (FileSystemException refused) {
      return Files.getAttribute(file, attribute).equals(value);
    }
  }

  /**
   * Java cannot see POSIX ACLs, so GNU cp copies them, and the other extended attributes. It fails
   * where the file system has none, which is no loss.
   */
  private static void copyAcls(List<Path> olds, Path fresh) {
    ProcessBuilder cp =
        new ProcessBuilder("cp", "--attributes-only", "--preserve=mode,xattr", "--");
    for (Path old : olds) {
      cp.command().add(old.getFileName().toString());
    }
    cp.command().add(fresh.toString());
    cp.directory(olds.get(0).getParent().toFile()).redirectError(ProcessBuilder.Redirect.DISCARD);
    try {
      cp.start().waitFor();
    } catch (IOException noCp) {
      // The bare jar needs nothing but Java; owner, group and mode are kept all the same.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** In a sticky folder such as /tmp, only an owner or root may replace a file. */
  static boolean mayReplace(Path file) throws IOException {
    if ((mode(file.getParent()) & STICKY) == 0) {
      return true;
    }
    Object user = Files.getAttribute(Path.of("/proc/self"), "unix:uid");
    return user.equals(0)
        || user.equals(Files.getAttribute(file, "unix:uid"))
        || user.equals(Files.getAttribute(file.getParent(), "unix:uid"));
  }

  private static int mode(Path file) throws IOException {
    return (Integer) Files.getAttribute(file, "unix:mode");
  }
}
