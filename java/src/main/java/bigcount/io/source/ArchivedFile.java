package bigcount.io.source;

import bigcount.base.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.compress.archivers.ArchiveEntry;

/** The one file of an archive. It ends only if the archive is whole and holds no other file. */
abstract class ArchivedFile extends BulkStream {
  private static final int MOST_NAMES_SHOWN = 5;

  /** Set once the file has been found. */
  String name;

  private InputStream data;
  private boolean ended;

  /** The next entry, or null at the archive's end. */
  abstract ArchiveEntry nextEntry() throws IOException;

  /** The current entry's bytes. Fails if they cannot be had. */
  abstract InputStream openEntry() throws IOException;

  /** Called when the file and all the entries after it have been read. */
  abstract void checkEnd() throws IOException;

  /** Moves to the start of the file, and returns its name. */
  String start() throws IOException {
    name = nextFile();
    requireOne(name == null ? List.of() : List.of(name));
    data = openEntry();
    return name;
  }

  private String nextFile() throws IOException {
    try {
      ArchiveEntry entry = nextEntry();
      while (entry != null && !isFile(entry)) {
        entry = nextEntry();
      }
      return entry == null ? null : entry.getName();
    } catch (IOException | RuntimeException e) {
      throw explained(e);
    }
  }

  /** Folders do not count, nor does what macOS adds about the files. */
  static boolean isFile(ArchiveEntry entry) {
    String path = "/" + entry.getName();
    String last = path.substring(path.lastIndexOf('/') + 1);
    return !entry.isDirectory()
        && !path.contains("/__MACOSX/")
        && !last.startsWith("._")
        && !last.equals(".DS_Store");
  }

  @Override
  public int read(byte[] bytes, int from, int length) throws IOException {
    int count;
    try {
      count = ended ? -1 : data.read(bytes, from, length);
    } catch (IOException | RuntimeException e) {
      throw explained(e);
    }
    if (count < 0 && !ended) {
      refuseOtherFiles();
      checkEnd();
      ended = true;
    }
    return count;
  }

  private void refuseOtherFiles() throws IOException {
    List<String> names = new ArrayList<>(List.of(name));
    for (String other; names.size() <= MOST_NAMES_SHOWN && (other = nextFile()) != null; ) {
      names.add(other);
    }
    requireOne(names);
  }

  static void requireOne(List<String> names) throws IOException {
    if (names.isEmpty()) {
      throw new IOException("it is an archive that holds no file");
    }
    if (names.size() > 1) {
      throw new IOException(
          "it is an archive of several files ("
              + String.join(", ", names.subList(0, Math.min(names.size(), MOST_NAMES_SHOWN)))
              + (names.size() > MOST_NAMES_SHOWN ? " and more" : "")
              + "); unpack it, and name those to read");
    }
  }

  /** Reads to the end, which also makes any compression around the archive check its own. */
  static void checkPadding(InputStream rest) throws IOException {
    if (LeadingNuls.skip(rest).read() >= 0) {
      throw damaged("other bytes follow the end of the archive");
    }
  }

  /** Puts a library's complaint in the usual words, and leaves one of bigcount's own as it is. */
  private static IOException explained(Exception cause) {
    if (cause instanceof Failure own) {
      throw own;
    }
    String message = cause.getMessage() == null ? "the archive ends too soon" : cause.getMessage();
    return message.startsWith("it ") ? new IOException(message, cause) : damaged(message);
  }
}
