package bigcount.job.ledger;

import bigcount.io.source.Source;
import java.io.File;
import java.util.regex.Pattern;

/** Where a file stood when it was read, and what the file system said of it then. */
record Sighting(String path, long inode, long modified) {
  /** The third release kept only the content. */
  static final Sighting UNKNOWN = new Sighting("", 0, 0);

  private static final Pattern PACKING = Pattern.compile("\\.(gz|zst|xz|bz2|lz4|zip)$");
  private static final Pattern ROTATED = Pattern.compile("\\.\\d\\d?$|" + PACKING);
  private static final Pattern EXTENSION = Pattern.compile("(?<=.)\\.[a-z]+$");

  static Sighting of(Source file) {
    String path =
        (file.isMember() ? new File(file.name()).getAbsoluteFile() : file.path()).toString();
    // A file in an archive has no inode of its own.
    return new Sighting(path, file.isMember() ? path.hashCode() : file.inode(), file.modified());
  }

  boolean isUntouched(Sighting other) {
    return inode == other.inode && modified == other.modified;
  }

  /** As app.log.1 and app.log.1.gz are. */
  boolean isPackedTwinOf(Sighting other) {
    return !path.equals(other.path) && without(PACKING, path).equals(without(PACKING, other.path));
  }

  /**
   * Whether it is named as a log is while it is written: app.log, and not app.log.1 or app.log.gz.
   */
  boolean isLive() {
    return !ROTATED.matcher(path).find();
  }

  /** As app.log.1 and app.log-20240305 are of app.log. */
  boolean isRotationOf(Sighting live) {
    return !live.path.isEmpty() && !path.equals(live.path) && goesOnFrom(path, live.path);
  }

  /** A copy with all of a log's content is never older than the log's last change. */
  boolean mayBeCopyOf(Sighting live) {
    return isRotationOf(live) && modified >= live.modified;
  }

  /** As old/app.log.1 and app-20240305.log are after app.log. */
  boolean isNamedAfter(Sighting live) {
    return live.isLive()
        && !name(path).equals(name(live.path))
        && goesOnFrom(name(path), without(EXTENSION, name(live.path)));
  }

  private static boolean goesOnFrom(String name, String start) {
    return name.startsWith(start) && ".-_".indexOf((name + ".").charAt(start.length())) >= 0;
  }

  private static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  private static String without(Pattern ending, String name) {
    return ending.matcher(name).replaceFirst("");
  }
}
