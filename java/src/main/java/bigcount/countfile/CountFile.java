package bigcount.countfile;

import bigcount.base.Aggregate;
import bigcount.base.Failure;
import bigcount.base.LengthPrefixed;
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

  final String name;
  final Path path;

  /** The types of its rows' columns. */
  List<Aggregate> aggregates = List.of();

  /** Added to each position as it is read. */
  long firstPosition;

  private final List<Chain> chains = new ArrayList<>();
  private Map<String, String> properties;
  private int version;

  private CountFile(String name, Path path) {
    this.name = name;
    this.path = path;
  }

  public static CountFile open(Path path) {
    return open(path.toString(), path);
  }

  public static CountFile open(String name, Path path) {
    CountFile file = new CountFile(name, path);
    try (FileChannel channel = FileChannel.open(path)) {
      Envelope.Footer footer = ENVELOPE.read(name, channel);
      file.version = footer.version();
      file.parse(new DataInputStream(new ByteArrayInputStream(footer.bytes())));
      return file;
    } catch (IOException e) {
      throw file.unreadable(e);
    }
  }

  private void parse(DataInputStream footer) throws IOException {
    properties = LengthPrefixed.readMap(footer);
    aggregates = StoredColumns.namedIn(properties);
    for (int left = footer.readInt(); left > 0; left--) {
      chains.add(Chain.read(footer, this));
    }
  }

  public long number(String property) {
    return Long.parseLong(properties.get(property));
  }

  public Map<String, String> properties() {
    return properties;
  }

  /** A worker numbers its records from 0; this says how many records of the job came before. */
  public void startPositionsAt(long position) {
    firstPosition = position;
  }

  public long firstPosition() {
    return firstPosition;
  }

  public int version() {
    return version;
  }

  public List<Chain> chains() {
    return chains;
  }

  Failure unreadable(IOException cause) {
    return Failure.cannot("read the count file " + name, cause);
  }
}
