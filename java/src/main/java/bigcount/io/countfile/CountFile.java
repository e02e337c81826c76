package bigcount.io.countfile;

import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.LengthPrefixed;
import bigcount.base.Scratch;
import bigcount.io.source.Content;
import bigcount.io.source.Source;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A count file whose footer has been read and checked. {@link CountFileWriter} has the layout. */
public final class CountFile {
  public static final Envelope ENVELOPE = new Envelope("\u0089BCOUNT\n", 2, "count file");

  /** The property with the offset, the length and the CRC-32C of the ledger, if there is one. */
  static final String LEDGER = "ledger";

  final String name;
  public final Path path;

  /** A worker numbers its records from 0; this says how many records of the job came before. */
  public long firstPosition;

  public final List<Chain> chains = new ArrayList<>();
  public final Map<String, String> properties;
  public final int version;

  public CountFile(String name, Path path) {
    this.name = name;
    this.path = path;
    try (FileChannel channel = FileChannel.open(path)) {
      Envelope.Footer footer = ENVELOPE.read(name, channel);
      version = footer.version();
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(footer.bytes()));
      properties = LengthPrefixed.readMap(in);
      readChains(in);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  public static CountFile open(Path path) {
    return new CountFile(path.toString(), path);
  }

  /** The count file that a file holds, packed or not; null if it holds something else. */
  public static CountFile in(Source file, Scratch scratch) {
    try (Content content = file.open()) {
      if (!ENVELOPE.opens(content.head().bytes(), content.head().size())) {
        return null;
      }
      Source plain = file.isPlain() ? file : content.store(scratch.newFile());
      return new CountFile(file.name(), plain.path());
    }
  }

  private void readChains(DataInputStream footer) throws IOException {
    Chain last = null;
    for (int left = footer.readInt(); left > 0; left--) {
      Chain chain = Chain.read(footer, this);
      chain.aggregates =
          last != null && last.type == chain.type
              ? last.aggregates
              : StoredColumns.namedIn(properties, chain.type);
      chains.add(chain);
      last = chain;
    }
  }

  public long number(String property) {
    return Long.parseLong(properties.get(property));
  }

  public boolean hasLedger() {
    return properties.containsKey(LEDGER);
  }

  /** What the file remembers of the inputs that --add-to has given it; empty for nothing. */
  public byte[] ledger() {
    if (!hasLedger()) {
      return new byte[0];
    }
    String[] place = properties.get(LEDGER).split(" ");
    byte[] bytes = new byte[Integer.parseInt(place[1])];
    try (FileChannel channel = FileChannel.open(path)) {
      if (!FileBytes.read(channel, Long.parseLong(place[0]), bytes, 0, bytes.length)
          || FileBytes.checksum(bytes, 0, bytes.length) != Integer.parseInt(place[2])) {
        throw ENVELOPE.damaged(name, "its list of inputs fails its checksum");
      }
      return bytes;
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  Failure unreadable(IOException cause) {
    return Failure.cannot("read the count file " + name, cause);
  }
}
