package bigcount.rank;

import bigcount.base.ByteBuilder;
import bigcount.base.Words;
import bigcount.countfile.Chain;
import bigcount.countfile.ChainReader;
import bigcount.countfile.CountFileWriter;
import bigcount.merge.MergeInput;

/** Carries the counters of a --buckets pass from the workers to the merge. */
final class BucketCounters {
  /** Folds one worker's counter into the sum of the others'. */
  interface Combiner {
    long combine(int index, long sum, long counter);
  }

  private BucketCounters() {}

  static void write(long[] counters, CountFileWriter writer) {
    ByteBuilder block = new ByteBuilder(CountFileWriter.BLOCK_HEADER + 8 * counters.length);
    block.resize(CountFileWriter.BLOCK_HEADER);
    for (long counter : counters) {
      block.addWord(counter);
    }
    writer.appendRaw(0, block.array(), block.size());
  }

  static long[] combine(long[] sums, MergeInput mergeInput, Combiner combiner) {
    try (ChainReader reader = new ChainReader()) {
      for (Chain chain : mergeInput.merge().counts().left()) {
        reader.replay(
            chain,
            (bytes, from, to) -> {
              for (int index = 0; index < sums.length; index++) {
                sums[index] =
                    combiner.combine(index, sums[index], Words.get(bytes, from + 8 * index));
              }
            });
      }
    }
    return sums;
  }
}
