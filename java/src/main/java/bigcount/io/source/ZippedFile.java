package bigcount.io.source;

import bigcount.base.Failure;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipMethod;

/** The one file of a zip archive, read from its start, so that a pipe will do. */
final class ZippedFile extends ArchivedFile {
  /** How the names of the parts of Excel's and OpenDocument's files begin. */
  private static final List<String> WORKBOOK_PARTS =
      List.of("[Content_Types].xml", "_rels/.rels", "docProps/", "xl/workbook.", "xl/worksheets/");

  private static final List<ZipMethod> METHODS =
      List.of(ZipMethod.STORED, ZipMethod.DEFLATED, ZipMethod.ENHANCED_DEFLATED, ZipMethod.BZIP2);

  private final String archiveName;
  private final Unended stored;
  private final Entries zip;
  private final CRC32 checksum = new CRC32();
  private ZipArchiveEntry entry;
  private ZipArchiveEntry file;

  ZippedFile(String archiveName, InputStream in) {
    this.archiveName = archiveName;
    stored = new Unended(new BufferedInputStream(in, Head.SIZE / 4));
    zip = new Entries(stored);
  }

  static void refuseWorkbook(String archiveName, ZipArchiveEntry entry) {
    for (String part : WORKBOOK_PARTS) {
      if (entry.getName().startsWith(part) || entry.getName().equals("mimetype")) {
        throw workbook(archiveName);
      }
    }
  }

  static Failure workbook(String name) {
    return new Failure(name + " is a zip archive or a workbook; unpack it, or save it as CSV");
  }

  @Override
  ArchiveEntry nextEntry() throws IOException {
    entry = zip.getNextEntry();
    if (entry != null) {
      refuseWorkbook(archiveName, entry);
    }
    return entry;
  }

  @Override
  InputStream openEntry() throws IOException {
    file = entry;
    if (entry.getGeneralPurposeBit().usesEncryption()) {
      throw new IOException("it is an encrypted zip archive; unpack it first");
    }
    ZipMethod method = ZipMethod.getMethodByCode(entry.getMethod());
    if (method == null || !METHODS.contains(method) || !zip.canReadEntryData(entry)) {
      throw new IOException("it is a zip archive of a kind that cannot be read; unpack it first");
    }
    return new CheckedInputStream(zip, checksum);
  }

  /** The library checks no checksum. It learns one that follows the data on its way past. */
  @Override
  void checkEnd() throws IOException {
    if (file.getCrc() != checksum.getValue()) {
      throw damaged(name + " fails its checksum");
    }
    stored.mayEnd = true;
    checkPadding(stored);
  }

  private static final class Entries extends ZipArchiveInputStream {
    Entries(Unended stored) {
      super(stored);
      // In place of the library's own, so that looking ahead of pushed-back bytes is no end.
      in = stored;
    }
  }

  /** The library would take an input that ends between two entries for a whole archive. */
  private static final class Unended extends PushbackInputStream {
    private boolean mayEnd;

    Unended(InputStream in) {
      super(in, Head.SIZE / 4);
    }

    @Override
    public int read(byte[] bytes, int from, int length) throws IOException {
      int count = super.read(bytes, from, length);
      if (count < 0 && !mayEnd) {
        throw damaged("the zip archive has no end");
      }
      return count;
    }
  }
}
