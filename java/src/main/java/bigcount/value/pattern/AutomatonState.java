package bigcount.value.pattern;

import bigcount.value.pattern.Boundary.Side;
import java.nio.IntBuffer;
import java.util.Arrays;

/**
 * The threads that are alive at a place, and what stands before it.
 *
 * @param packed equal for equal states. It holds the threads and then the side. Among the threads,
 *     -n stands for n more that go on as evenly as the two before: a count such as .{2000} makes
 *     thousands of states, each with one such long run.
 */
record AutomatonState(int count, Side before, IntBuffer packed) {
  static AutomatonState of(int[] threads, Side before) {
    int[] out = new int[threads.length + 1];
    int size = 0;
    for (int at = 0; at < threads.length; at++) {
      if (at < 2 || threads[at] != evenSuccessor(threads, at)) {
        out[size++] = threads[at];
      } else if (out[size - 1] < 0) {
        out[size - 1]--;
      } else {
        out[size++] = -1;
      }
    }
    out[size] = before.ordinal();
    return new AutomatonState(threads.length, before, IntBuffer.wrap(Arrays.copyOf(out, size + 1)));
  }

  private static int evenSuccessor(int[] threads, int at) {
    return 2 * threads[at - 1] - threads[at - 2];
  }

  int[] threads() {
    int[] threads = new int[count];
    for (int index = 0, at = 0; at < count; index++) {
      int value = packed.get(index);
      for (int end = at + Math.max(1, -value); at < end; at++) {
        threads[at] = value < 0 ? evenSuccessor(threads, at) : value;
      }
    }
    return threads;
  }
}
