package bigcount.engine.index;

/**
 * A Bloom filter of 64-bit hashes. Its first word is the number of probes, and the rest are bits.
 * Each probe takes the high half of the next state of a congruential generator.
 */
record BloomFilter(long[] words) implements Segment {
  /** Sized for exactly these hashes, so no count has to be known in advance. */
  static BloomFilter of(long[] hashes, int count, double falsePositiveRate) {
    int probes = (int) Math.max(1, Math.round(-Math.log(falsePositiveRate) / Math.log(2)));
    double bitsPerKey = -probes / Math.log(1 - Math.pow(falsePositiveRate, 1.0 / probes));
    // With very few keys the rate varies widely, and a spare word keeps it low.
    long[] words = new long[2 + (int) Math.ceil(count * bitsPerKey / 64)];
    words[0] = probes;
    for (int index = 0; index < count; index++) {
      long state = hashes[index];
      for (int probe = 0; probe < probes; probe++) {
        state = advance(state);
        long bit = bit(state, words);
        words[(int) (bit >>> 6)] |= 1L << bit;
      }
    }
    return new BloomFilter(words);
  }

  private static long advance(long state) {
    return state * 0xD1342543DE82EF95L + 1;
  }

  private static long bit(long state, long[] words) {
    return 64 + ((state >>> 32) * (64L * (words.length - 1)) >>> 32);
  }

  @Override
  public long memory() {
    return 8L * words.length;
  }

  @Override
  public boolean contains(long hash) {
    long state = hash;
    for (long probe = words[0]; probe > 0; probe--) {
      state = advance(state);
      long bit = bit(state, words);
      if ((words[(int) (bit >>> 6)] >>> bit & 1) == 0) {
        return false;
      }
    }
    return true;
  }
}
