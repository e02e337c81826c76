package bigcount.engine.join;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.engine.exchange.Counts;
import bigcount.engine.exchange.Exchange;
import bigcount.engine.exchange.KeyedRows;
import bigcount.engine.exchange.OutputOrder;
import bigcount.engine.exchange.Partition;
import bigcount.engine.exchange.Resources;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import bigcount.io.output.OrderedWriter;
import bigcount.io.output.Spool;
import bigcount.io.source.Rereader;
import bigcount.io.source.Source;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;

/**
 * Writes the records of one window of positions at a time, on one thread. It loads the window's
 * matches, and reads again those blocks of the inputs that hold a record to write. Each block must
 * have the checksum that its worker saw.
 */
final class SecondReading implements Exchange.Operator {

  final JoinWriter writer;

  private final boolean hasCells;
  private final List<Source> sources;
  private final RecordFinder finder;
  private final BlockNotes note;
  private final Rereader inputs;
  private final OutputOrder turn;
  private final long memory;
  private final KeyedRows rows = new KeyedRows();
  private final Matches matches = new Matches();

  /**
   * For each position of the window, its matches. Where they have no cells, any other than NONE.
   */
  private int[] lists = new int[0];

  /** The block that was read last, with a line end behind it, and its first position. */
  private final ByteBuilder block = new ByteBuilder(0);

  private long loaded = -1;

  SecondReading(DiskJoin join, Spool notes, OrderedWriter output, OutputOrder turn) {
    hasCells = join.rule().addsCells();
    finder = join.finders().get();
    this.turn = turn;
    Resources resources = join.resources();
    sources = join.sources();
    note = new BlockNotes(notes, finder);
    inputs = new Rereader(resources.window() / resources.threads());
    memory = resources.forJoin();
    writer = new JoinWriter(join.rule(), matches, turn.pieceOf(output, resources.forSink()));
  }

  @Override
  public boolean take(Partition window, ChainReader reader, int depth) {
    List<Chain> chains = window.counts().left();
    long span = window.high() - window.low() + 1;
    long bytes = hasCells ? Counts.bytes(chains) + Matches.HEADER * Counts.rows(chains) : 0;
    if (Integer.BYTES * span > memory / 2 || bytes > memory && span > 1) {
      return false;
    }
    lists = IntArrays.grow(lists, (int) span, 0);
    Arrays.fill(lists, 0, (int) span, Matches.NONE);
    matches.clear((int) Math.min(bytes, memory));
    rows.read(chains, reader, batch -> load(window.low(), span == 1));
    write(window.low(), window.high() + 1);
    return true;
  }

  private void load(long first, boolean isOneRecord) {
    for (int row = 0; row < rows.size; row++) {
      if (isOneRecord && matches.size() > memory / 2) {
        writeSoFar(first);
      }
      int index = (int) (rows.number[row] - first);
      lists[index] = hasCells ? matches.link(lists[index], addCells(row)) : 1;
    }
  }

  private int addCells(int row) {
    return matches.add(rows.bytes, 0, 0, rows.bytes, rows.from[row], rows.length(row));
  }

  /** For a record whose matches do not fit. It is counted when the last of them are written. */
  private void writeSoFar(long position) {
    write(position, position + 1);
    writer.tally.written--;
    writer.tally.matched--;
    lists[0] = Matches.NONE;
    matches.clear(0);
  }

  private void write(long first, long end) {
    for (long position = first; position < end; ) {
      while (note.position + note.records <= position) {
        if (!note.advance()) {
          throw new IllegalStateException("no block holds the position " + position);
        }
      }
      int to = (int) Math.min(note.records, end - note.position);
      int shift = (int) (note.position - first);
      int count =
          writer.choose(note.exceptions(), lists, shift, (int) (position - note.position), to);
      if (count > 0) {
        writeChosen(count, shift);
      }
      position = note.position + to;
    }
  }

  private void writeChosen(int count, int shift) {
    if (loaded != note.position) {
      readBlock();
    }
    if (count == note.records && !hasCells) {
      writer.piece.bytes.add(block);
    } else {
      listRecords();
      writer.write(block.array(), lists, shift, turn.number());
    }
    writer.piece.writeIfDue(turn.number());
  }

  private void readBlock() {
    Source source = sources.get(note.input);
    byte[] bytes = block.clear().reserve(note.length + 1);
    inputs.read(source, note.offset, bytes, note.length);
    // An input's last line may lack its newline.
    bytes[note.length] = '\n';
    block.resize(note.length + (bytes[note.length - 1] == '\n' ? 0 : 1));
    finder.arrange(note.input, bytes, block.size());
    if (FileBytes.checksum(bytes, 0, note.length) != note.checksum) {
      throw Failure.tryAgain(source.name() + " has changed during the run");
    }
    loaded = note.position;
    writer.starts.clear();
  }

  private void listRecords() {
    if (writer.starts.isEmpty()) {
      finder.list(block.array(), block.size(), writer.starts);
      String what = "records in a block of " + sources.get(note.input).name();
      Failure.requireDue(writer.starts.size(), note.records, what);
      writer.starts.add(block.size());
    }
  }

  @Override
  public void close() {
    inputs.close();
  }
}
