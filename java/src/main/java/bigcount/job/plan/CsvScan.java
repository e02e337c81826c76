package bigcount.job.plan;

import bigcount.base.Totals;
import bigcount.format.Layout;
import bigcount.io.source.Source;
import bigcount.query.KeySpec;
import bigcount.query.scan.Block;
import bigcount.query.scan.BlockReader;
import java.io.InputStream;

/**
 * Finds sure cuts in a CSV file by reading it, since map cannot run a chunk again after a bad
 * guess.
 */
final class CsvScan {
  private final Source source;
  private final KeySpec keys;

  private final BlockReader blocks;
  private final Block block;
  private long blockStart;

  CsvScan(InputStream body, Source source, Layout layout, KeySpec keys) {
    this.source = source;
    this.keys = keys;
    blockStart = layout.bodyStart();

    blocks = new BlockReader(body, source, blockStart, 0, BlockReader.LONGEST_RECORD);
    block = new Block(layout);
  }

  /** The first record start at or after a place. Places must rise. */
  long next(long place) {
    while (place > blockStart + block.length) {
      blockStart += block.length;
      if (!blocks.next(block)) {
        return source.size();
      }
      blocks.skipsUnclosed(block, keys, new Totals());
    }
    return Math.min(
        source.size(), blockStart + block.recordEnd((int) Math.max(0, place - 1 - blockStart)));
  }
}
