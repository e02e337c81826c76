package bigcount.base;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Hands out temporary paths that are removed however the run ends. */
public interface Scratch {
  /** A new path in the job's folder. */
  Path newFile();

  /** A new path in another folder, for a result that is renamed into place once it is whole. */
  Path newFileIn(Path folder);

  /** Makes a folder that nobody else can look into. */
  static void createPrivate(Path folder) throws IOException {
    Set<PosixFilePermission> own = PosixFilePermissions.fromString("rwx------");
    Files.createDirectory(folder, PosixFilePermissions.asFileAttribute(own));
  }
}
