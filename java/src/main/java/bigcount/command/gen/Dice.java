package bigcount.command.gen;

/** Seeded random numbers (SplitMix64), spelled out so that every JDK gives the same ones. */
final class Dice {
  private static final long STEP = 0x9E3779B97F4A7C15L;

  private long state;

  Dice(long seed) {
    state = scramble(seed);
  }

  long next() {
    state += STEP;
    return scramble(state);
  }

  int below(int bound) {
    return (int) (((next() >>> 32) * bound) >>> 32);
  }

  /** Ends included. */
  long between(long low, long high) {
    // This is unsigned, and 0 stands for 2^64.
    long bound = high - low + 1;
    long bits = next();
    long scaled = Math.multiplyHigh(bits, bound) + (bits >> 63 & bound) + (bound >> 63 & bits);
    return low + (bound == 0 ? bits : scaled);
  }

  /** A rank from 1 to about 2^octaves, with a chance close to 1 / rank: Zipf's law. */
  long rank(double octaves) {
    double exponent = (next() >>> 11) * 0x1p-53 * octaves;
    int whole = (int) exponent;
    double part = exponent - whole;
    // A parabola stands in for 2^part, because Math.pow may differ between machines.
    return (long) ((1L << whole) * (1 + part * (0.66 + 0.34 * part)));
  }

  <T> T pick(T[] choices) {
    return choices[below(choices.length)];
  }

  /** One to one, so different values stay different. */
  static long scramble(long value) {
    long bits = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
    return bits ^ bits >>> 31;
  }
}
