package bigcount.engine.join;

import bigcount.base.Batch;
import bigcount.base.Sizes;
import bigcount.engine.exchange.Counts;
import bigcount.engine.exchange.Exchange;
import bigcount.engine.exchange.KeyedRows;
import bigcount.engine.exchange.Partition;
import bigcount.engine.exchange.Resources;
import bigcount.engine.exchange.RowWriter;
import bigcount.engine.merge.RowSink;
import bigcount.engine.table.Partitioning;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import bigcount.io.countfile.CountFileWriter;
import java.util.List;

/**
 * Finds the matches in one partition of keys at a time, on one thread, and writes them by position.
 * B's keys go into a {@link JoinTable}, and A's are looked up in it. Where a key has one match at
 * most, the merge has found its position already.
 */
final class HashJoin implements Exchange.Operator, RowSink {
  /** No hash divides the cells of one key, so cutting must end somewhere. */
  private static final int DEEPEST = 4;

  /** How many rows of each side it has dealt with. */
  long rowsOfA;

  long rowsOfB;

  private final RowRule rule;
  private final RowWriter found;
  private final long memory;
  private final JoinTable table;
  private final JoinTable.Finder finder;
  private final KeyedRows keys = new KeyedRows();

  HashJoin(
      RowRule rule, CountFileWriter file, Partitioning windows, Resources resources, long seed) {
    this.rule = rule;
    found = new RowWriter(file, BlockType.POSITIONS, windows, resources.forSink());
    memory = resources.forJoin();
    table = new JoinTable(seed);
    finder = table.new Finder();
  }

  @Override
  public boolean take(Partition partition, ChainReader reader, int depth) {
    List<Chain> ofA = partition.counts().left();
    List<Chain> ofB = rule.joinsItself() ? ofA : partition.counts().right();
    if (!ofA.isEmpty() && !ofB.isEmpty()) {
      long loads = Sizes.divideUp(JoinTable.cost(Counts.bytes(ofB), Counts.rows(ofB)), memory);
      // Cutting writes and reads both sides once more, and spares reading A's for each load.
      boolean worthCutting = loads * (double) Counts.bytes(ofA) > 3.0 * partition.counts().bytes();
      if (rule.addsCells() && worthCutting && depth < DEEPEST) {
        return false;
      }
      table.clear((int) (Counts.rows(ofB) / loads));
      if (rule.addsCells()) {
        loadCells(ofB, ofA, reader);
      } else if (!count(ofB, reader)) {
        return false;
      }
      lookUp(ofA, reader);
    }
    rowsOfA += Counts.rows(ofA);
    rowsOfB += Counts.rows(ofB);
    return true;
  }

  /** Cells need not all fit at once, since matching them load by load keeps their order. */
  private void loadCells(List<Chain> ofB, List<Chain> ofA, ChainReader readerOfA) {
    KeyedRows.readAll(
        ofB,
        rows -> {
          if (table.cost() > memory) {
            lookUp(ofA, readerOfA);
            table.clear(0);
          }
          table.start(rows);
          for (int row = 0; row < rows.size; row++) {
            table.add(rows, row, rows.bytes, rows.payloadFrom[row], rows.payloadTo[row]);
          }
        });
  }

  /** False if the different keys do not fit. */
  private boolean count(List<Chain> ofB, ChainReader reader) {
    if (rule.joinsItself()) {
      keys.read(ofB, reader, this::countIfRoom);
    } else {
      reader.feed(new ChainReader.Walk(ofB), this::countIfRoom);
    }
    return table.cost() <= memory;
  }

  private void countIfRoom(Batch rows) {
    if (table.cost() <= memory) {
      table.count(rows);
    }
  }

  private void lookUp(List<Chain> ofA, ChainReader reader) {
    keys.read(ofA, reader, rule.addsCells() ? this::writeCells : this::writePositions);
  }

  private void writeCells(KeyedRows keys) {
    Matches matches = table.matches;
    int[] lists = finder.findAll(keys);
    for (int row = 0; row < keys.size; row++) {
      for (int entry = lists[row]; entry != Matches.NONE; entry = matches.next(entry)) {
        found.addAt(
            keys.number[row], matches.bytes(), matches.cellsFrom(entry), matches.cellsTo(entry));
      }
    }
  }

  private void writePositions(KeyedRows keys) {
    int[] lists = finder.findAll(keys);
    for (int row = 0; row < keys.size; row++) {
      if (rule.matches(table.matches.count(lists[row]))) {
        found.addAt(keys.number[row], null, 0, 0);
      }
    }
  }

  /** Takes merged keys, each with one position. */
  @Override
  public void accept(Batch merged) {
    long[] positions = merged.columns[0].values;
    for (int row = 0; row < merged.size; row++) {
      rowsOfA += merged.count[row];
      if (rule.matches(merged.count[row])) {
        found.addAt(positions[row], null, 0, 0);
      }
    }
  }

  @Override
  public void finish() {
    found.finish();
  }
}
