package bigcount.io.source;

import bigcount.base.Sizes;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;

/** The one file of a tar archive. */
final class TarredFile extends ArchivedFile {
  private static final int RECORD_SIZE = 512;

  /** Two records of zeros end an archive. Without them, files may be missing. */
  private static final int END_SIZE = 2 * RECORD_SIZE;

  private final CountingStream stored;
  private final TarArchiveInputStream tar;
  private TarArchiveEntry entry;
  private long lastEntryEnd;

  TarredFile(InputStream in) {
    stored = new CountingStream(in);
    // With blocks of one record, the library skips nothing after the end.
    tar = new TarArchiveInputStream(stored, RECORD_SIZE, "UTF-8");
  }

  @Override
  ArchiveEntry nextEntry() throws IOException {
    lastEntryEnd = Sizes.divideUp(stored.count(), RECORD_SIZE) * RECORD_SIZE;
    entry = tar.getNextEntry();
    if (entry != null && !entry.isCheckSumOK()) {
      throw damaged("a tar header fails its checksum");
    }
    return entry;
  }

  @Override
  InputStream openEntry() throws IOException {
    if (entry.isLink()
        || entry.isSymbolicLink()
        || entry.isFIFO()
        || entry.isCharacterDevice()
        || entry.isBlockDevice()) {
      throw new IOException("it is an archive whose " + name + " is a link or a device");
    }
    return tar;
  }

  @Override
  void checkEnd() throws IOException {
    checkPadding(stored);
    if (stored.count() - lastEntryEnd < END_SIZE) {
      throw damaged("the tar archive has no end");
    }
  }
}
