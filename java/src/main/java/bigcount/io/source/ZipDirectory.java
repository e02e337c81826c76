package bigcount.io.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Uses the list at the end of a zip archive, which is at hand when the archive is a file. */
final class ZipDirectory {
  private static final List<String> WORKBOOK_EXTENSIONS =
      List.of(".xlsx", ".xlsm", ".xlsb", ".ods", ".numbers");

  private ZipDirectory() {}

  /** The entry of the archive's one file. Any other kind of archive is refused at once. */
  static ZipArchiveEntry onlyFile(String archiveName, Path path) throws IOException {
    for (String extension : WORKBOOK_EXTENSIONS) {
      if (archiveName.endsWith(extension)) {
        throw ZippedFile.workbook(archiveName);
      }
    }
    List<String> names = new ArrayList<>();
    ZipArchiveEntry file = null;
    try (ZipFile zip = ZipFile.builder().setPath(path).get()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        ZippedFile.refuseWorkbook(archiveName, entry);
        if (ArchivedFile.isFile(entry)) {
          names.add(entry.getName());
          file = entry;
        }
      }
      if (zip.getFirstLocalFileHeaderOffset() > 0) {
        throw new IOException("another archive comes before this one");
      }
    } catch (IOException e) {
      throw BulkStream.damaged("the zip archive does not fit its list of files");
    }
    ArchivedFile.requireOne(names);
    return file;
  }

  /** {@code in} gives the archive's bytes from its start. */
  static ArchivedFile open(String archiveName, Path path, InputStream in) throws IOException {
    ZipArchiveEntry file = onlyFile(archiveName, path);
    boolean uncompressed =
        file.getMethod() == ZipArchiveEntry.STORED && !file.getGeneralPurposeBit().usesEncryption();
    return uncompressed ? new UncompressedFile(file, in) : new ZippedFile(archiveName, in);
  }

  /** In an archive that was written as a stream, only the list says where such a file ends. */
  private static final class UncompressedFile extends ArchivedFile {
    private final ZipArchiveEntry file;
    private final InputStream in;
    private final CRC32 checksum = new CRC32();

    UncompressedFile(ZipArchiveEntry file, InputStream in) {
      this.file = file;
      this.in = in;
    }

    @Override
    ArchiveEntry nextEntry() {
      return name == null ? file : null;
    }

    @Override
    InputStream openEntry() throws IOException {
      in.skipNBytes(file.getDataOffset());
      return new CheckedInputStream(Content.firstBytes(in, file.getSize()), checksum);
    }

    @Override
    void checkEnd() throws IOException {
      if (file.getCrc() != checksum.getValue()) {
        throw damaged(name + " fails its checksum");
      }
    }
  }
}
