package bigcount.io.source;

import static bigcount.io.source.ArchiveFormat.TAR_RECORD;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import bigcount.base.Sizes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;

/**
 * Turns a tar or zip archive into an input for each of its files. A zip's deflated text is read
 * where it lies. Any other file is copied to a numbered temporary one, since a packed tar can be
 * read only from its start. A name in the archive never becomes a path.
 */
public final class Archive {

  /** The longest data descriptor, and the signature that follows it. */
  private static final int BEFORE_ZIP_LIST = 28;

  /** How the names of the parts of Excel's and OpenDocument's files begin. */
  private static final String WORKBOOK_PART =
      "mimetype|(\\[Content_Types]\\.xml|_rels/|docProps/|xl/work(book\\.|sheets/)).*";

  private final Source source;
  private final Predicate<String> wanted;
  private final Supplier<Path> copies;

  /** Every file, by its name with one byte to a char. It is null if it cannot be wanted. */
  private final Map<String, ArchivedFile> files = new TreeMap<>();

  /** A zip archive as a file, which may be a copy. */
  private Source stored;

  private Archive(Source source, Predicate<String> wanted, Supplier<Path> copies) {
    this.source = source;
    this.wanted = wanted;
    this.copies = copies;
  }

  /**
   * Reads an open archive, and returns its files in the byte order of their names. A lone file goes
   * by the archive's name. An archive inside it stands for all its own files.
   *
   * @param wanted is asked of the last part of each file's name
   * @param copies gives new temporary paths
   */
  public static List<Source> filesOf(
      Source archive, Content content, Predicate<String> wanted, Supplier<Path> copies) {
    List<Source> files = new ArrayList<>();
    new Archive(archive, wanted, copies).read(content).addTo(files, 1);
    return files;
  }

  /** Whether a regular file is an archive. Nothing is held against one that is not packed. */
  public static boolean isOne(String file) {
    try (InputStream in = Files.newInputStream(Path.of(file))) {
      return Content.isPacked(file, Head.read(in))
          && Source.inspect(file, Decoding.BYTES).isArchive();
    } catch (IOException e) {
      throw Failure.cannot("read " + file, e);
    }
  }

  private Archive read(Content content) {
    try (content) {
      if (ArchiveFormat.isTar(content.head())) {
        readTar(new CountingStream(content.from(0)));
      } else {
        stored = content.isAsStored() ? source : content.store(copies.get());
        readZip();
      }
    } catch (Failure own) {
      throw own;
    } catch (IOException | RuntimeException e) {
      String message = Objects.requireNonNullElse(e.getMessage(), "the archive ends too soon");
      throw message.startsWith("it ")
          ? refusal(message)
          : source.unreadable(BulkStream.damaged(message));
    }
    source.checkUnchanged();
    if (files.isEmpty()) {
      throw refusal("it is an archive that holds no file");
    }
    return this;
  }

  private void addTo(List<Source> inputs, int depth) {
    boolean lone = files.size() == 1;
    for (ArchivedFile file : files.values()) {
      boolean chosen =
          lone
              ? wanted.test(lastPart(file.name())) || wanted.test(lastPart(source.name()))
              : file != null && isChosen(file.name());
      if (!chosen) {
        continue;
      }
      String name = lone ? source.name() : source.operand() + "/" + file.name();
      Source input =
          file.copy() == null
              ? stored.member(file)
              : Inspection.of(name, file.copy(), file, source.decoding());
      input = input.as(name, source.given(), source.decoding());
      if (!input.isArchive()) {
        inputs.add(input);
      } else if (depth < Content.MOST_PACKINGS) {
        new Archive(input, any -> true, copies).read(input.open()).addTo(inputs, depth + 1);
      } else {
        throw input.unreadable(Content.packedTooOften());
      }
    }
  }

  private static String lastPart(String name) {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  /** Without the ./, ../ or / that it may start with. */
  private static String relative(String name) {
    return name.replaceFirst("^(\\.{0,2}/)+", "");
  }

  private boolean isChosen(String name) {
    return !("/" + name).contains("/.") && wanted.test(lastPart(name));
  }

  /**
   * Notes an entry, and says whether its bytes may be needed, as the first file's are if no other
   * follows. Folders do not count, nor does what macOS adds about the files.
   */
  private boolean note(ArchiveEntry entry, String key) {
    String name = relative(entry.getName());
    if (entry.isDirectory() || name.matches("(.*/)?(__MACOSX/.*|\\._.*|\\.DS_Store)")) {
      return false;
    }
    if (files.containsKey(key)) {
      throw refusal("it is an archive with two files called " + name + "; unpack it first");
    }
    files.put(key, null);
    return files.size() == 1 || isChosen(name);
  }

  private static String keyOf(String name) {
    return Ascii.text(relative(name).getBytes(StandardCharsets.UTF_8));
  }

  private void readTar(CountingStream in) throws IOException {
    // With blocks of one record, the library skips nothing after the end.
    TarArchiveInputStream tar = new TarArchiveInputStream(in, TAR_RECORD, "UTF-8");
    long end = 0;
    for (TarArchiveEntry entry; (entry = tar.getNextEntry()) != null; ) {
      if (!entry.isCheckSumOK()) {
        throw new IOException("a tar header fails its checksum");
      }
      String key = keyOf(entry.getName());
      // A file that tar is given twice becomes a link to itself.
      boolean again = entry.isLink() && key.equals(keyOf(entry.getLinkName()));
      boolean device = entry.isFIFO() || entry.isCharacterDevice() || entry.isBlockDevice();
      if (!again && !device && !entry.isSymbolicLink() && note(entry, key)) {
        files.put(key, entry.isLink() ? linked(entry) : copy(entry, tar));
      }
      tar.skip(Long.MAX_VALUE);
      end = Sizes.divideUp(in.count(), TAR_RECORD) * TAR_RECORD;
    }
    // Reading to the end also makes any compression around the archive check its own.
    if (LeadingNuls.skip(in).read() >= 0) {
      throw new IOException("other bytes follow the end of the archive");
    }
    if (in.count() - end < 2 * TAR_RECORD) {
      throw new IOException("the tar archive has no end");
    }
  }

  private ArchivedFile linked(TarArchiveEntry link) {
    ArchivedFile target = files.get(keyOf(link.getLinkName()));
    if (target == null) {
      throw refusal("its " + link.getName() + " is a hard link to a file that is left out");
    }
    return new ArchivedFile(relative(link.getName()), target.copy());
  }

  private ArchivedFile copy(ArchiveEntry entry, InputStream in) {
    Path copy = Content.copy(source, in, copies.get());
    copy.toFile().setLastModified(Math.max(0, entry.getLastModifiedDate().getTime()));
    return new ArchivedFile(relative(entry.getName()), copy);
  }

  private void readZip() throws IOException {
    refuseWorkbook(lastPart(source.name()), ".*\\.(xls[xmb]|ods|numbers)");
    try (ZipFile zip = ZipFile.builder().setPath(stored.path()).get()) {
      long end = 0;
      for (ZipArchiveEntry entry : Collections.list(zip.getEntriesInPhysicalOrder())) {
        refuseWorkbook(entry.getName(), WORKBOOK_PART);
        String key = relative(Ascii.text(entry.getRawName()));
        if (note(entry, key)) {
          files.put(key, fileOf(entry, zip));
        }
        end = entry.getDataOffset() + entry.getCompressedSize();
      }
      // The library takes a damaged entry of the list for its end.
      boolean listed = Ascii.text(stored.bytesAt(end, BEFORE_ZIP_LIST)).contains("PK\1\2");
      if (end > 0 && !listed || zip.getFirstLocalFileHeaderOffset() > 0) {
        throw new IOException("the zip archive does not fit its list of files");
      }
    }
  }

  private void refuseWorkbook(String name, String telling) {
    if (name.matches(telling) && isChosen(name)) {
      throw new Failure(source.name() + " is a workbook or another document; save it as CSV");
    }
  }

  private ArchivedFile fileOf(ZipArchiveEntry entry, ZipFile zip) throws IOException {
    if (!zip.canReadEntryData(entry) || entry.getMethod() > ZipMethod.BZIP2.getCode()) {
      throw refusal("it is encrypted, or packed in a way that cannot be read; unpack it first");
    }
    try (InputStream start = zip.getInputStream(entry)) {
      Head head = Head.of(start.readNBytes(TAR_RECORD));
      if (entry.getMethod() == ZipArchiveEntry.DEFLATED && !Content.isPacked("", head)) {
        long trailer = entry.getSize() << Integer.SIZE | entry.getCrc();
        long offset = entry.getDataOffset();
        return new ArchivedFile(
            relative(entry.getName()), null, offset, entry.getCompressedSize(), trailer);
      }
    }
    try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
      ArchivedFile copy = copy(entry, in);
      if (in.getChecksum().getValue() != entry.getCrc()) {
        throw new IOException(entry.getName() + " fails its checksum");
      }
      return copy;
    }
  }

  private Failure refusal(String cause) {
    return source.unreadable(new IOException(cause));
  }
}
