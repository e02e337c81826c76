package bigcount.value.pattern;

import bigcount.value.pattern.Boundary.Side;
import java.util.Arrays;

/** The threads that are alive at a place, and what stands before it. */
final class AutomatonState {
  final Side before;

  /**
   * The threads, where -n stands for n more that go on as evenly as the two before. A count such as
   * .{2000} makes thousands of states, each with one such long run.
   */
  private final int[] packed;

  private final int count;

  AutomatonState(int[] threads, Side before) {
    this.before = before;
    count = threads.length;
    int[] out = new int[count];
    int size = 0;
    for (int at = 0; at < count; at++) {
      if (at < 2 || threads[at] != evenSuccessor(threads, at)) {
        out[size++] = threads[at];
      } else if (out[size - 1] < 0) {
        out[size - 1]--;
      } else {
        out[size++] = -1;
      }
    }
    packed = size == count ? out : Arrays.copyOf(out, size);
  }

  private static int evenSuccessor(int[] threads, int at) {
    return 2 * threads[at - 1] - threads[at - 2];
  }

  int[] threads() {
    int[] threads = new int[count];
    int at = 0;
    for (int value : packed) {
      for (int end = at + Math.max(1, -value); at < end; at++) {
        threads[at] = value < 0 ? evenSuccessor(threads, at) : value;
      }
    }
    return threads;
  }

  int packedLength() {
    return packed.length;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof AutomatonState state
        && before == state.before
        && Arrays.equals(packed, state.packed);
  }

  @Override
  public int hashCode() {
    int hash = before.ordinal();
    for (int value : packed) {
      hash = (hash + value) * 0x9E3779B1;
    }
    return hash;
  }
}
