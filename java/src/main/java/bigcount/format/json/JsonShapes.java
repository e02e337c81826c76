package bigcount.format.json;

import bigcount.base.Ascii;
import bigcount.base.JsonScalars;
import bigcount.base.Words;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Reads a JSON line by comparing it with earlier ones, which is several times faster than parsing.
 *
 * <p>A line's shape is all its text but the scalar values: names, brackets, commas and blanks. A
 * line with the shape of a valid line, and with valid scalars, is valid too, and has its members in
 * the same places. The shapes form a graph of steps. They share their beginnings, and meet again
 * behind each plain member of the line's own object, so optional members do not multiply them.
 *
 * <p>It saves 43% of the processor time of top on a JSON log.
 */
final class JsonShapes {
  private static final int STEP_BYTES = 3 * Long.BYTES;
  private static final int MOST_STEPS = 8192;
  private static final int MOST_ALTERNATIVES = 24;

  /** Once the graph is full, it is started anew after so many lines that it did not know. */
  private static final int MISSES_BEFORE_RESTART = 20_000;

  /** What follows a step's text. */
  private static final int STRING = 0;

  private static final int BARE_VALUE = 1;
  private static final int MORE_TEXT = 2;
  private static final int LINE_END = 3;

  /** Up to three words of fixed text, and what follows them. */
  private static final class Step {
    final long first;
    final long second;
    final long third;
    final long firstMask;
    final long secondMask;
    final long thirdMask;
    final int length;
    final int follower;
    Step next;

    /** What to try if this step does not fit. */
    Step alternative;

    /** The parser's bounds that lie in it, each as its index and an offset; mostly null. */
    int[] places;

    Step(byte[] bytes, int at, int length, int follower) {
      this.length = length;
      this.follower = follower;
      firstMask = Words.firstBytes(Math.min(8, length));
      secondMask = Words.firstBytes(Math.max(0, Math.min(8, length - 8)));
      thirdMask = Words.firstBytes(Math.max(0, length - 16));
      first = Words.get(bytes, at);
      second = Words.get(bytes, at + 8);
      third = Words.get(bytes, at + 16);
    }

    boolean fits(byte[] bytes, int at) {
      long misfits =
          (Words.get(bytes, at) ^ first) & firstMask
              | (Words.get(bytes, at + 8) ^ second) & secondMask;
      return misfits == 0
          && (thirdMask == 0 || ((Words.get(bytes, at + 16) ^ third) & thirdMask) == 0);
    }
  }

  private final JsonParser parser;
  private final Step root = new Step(new byte[STEP_BYTES], 0, 0, MORE_TEXT);

  /**
   * By the text before a plain member's value, the step whose followers serve all with that text.
   */
  private final Map<String, Step> junctions = new HashMap<>();

  private int steps;

  private int missesUntilRestart;

  JsonShapes(JsonParser parser) {
    this.parser = parser;
  }

  /** If the line is valid and of a known shape, sets the parser's bounds as parsing it would. */
  boolean match(byte[] bytes, int from, int to) {
    int[] bounds = parser.bounds;
    Arrays.fill(bounds, JsonParser.ABSENT);
    int at = from;
    for (Step step = root.next; step != null; ) {
      int end = JsonScalars.INVALID;
      if (step.fits(bytes, at)) {

        int value = at + step.length;
        if (step.follower == STRING) {
          end = JsonScalars.stringEnd(bytes, value);
        } else if (step.follower == BARE_VALUE) {
          end = JsonScalars.bareEnd(bytes, value);
        } else if (step.follower == MORE_TEXT) {
          end = value;
        } else if (value == to) {
          end = to;
        }
      }
      if (end == JsonScalars.INVALID) {
        step = step.alternative;
        continue;
      }
      for (int index = 0; step.places != null && index < step.places.length; index += 2) {
        bounds[step.places[index]] = at + step.places[index + 1];
      }
      if (step.follower == LINE_END) {
        return true;
      }
      step = step.next;
      at = end;
    }
    return false;
  }

  /** Adds the shape of the line that the parser has just accepted, if there is room. */
  void learn(byte[] bytes, int from, int to) {
    if (missesUntilRestart > 0) {
      if (--missesUntilRestart > 0) {
        return;
      }
      root.next = null;
      junctions.clear();
      steps = 0;
    }
    Step step = parser.isPlain() ? root : null;
    Step joining = root;
    int at = from;
    for (int index = 0; step != null && index <= parser.scalarCount; index++) {
      boolean isEnd = index == parser.scalarCount;
      int value = isEnd ? to : parser.scalars[2 * index];
      int follower = isEnd ? LINE_END : bytes[value - 1] == '"' ? STRING : BARE_VALUE;
      Step before = step;
      step = addText(before, bytes, at, value, follower);
      joining.next = before.next;
      joining = step;
      if (step != null && !isEnd && parser.isOwn[index]) {
        String text = Ascii.text(bytes, at, value);
        junctions.putIfAbsent(text, step);
        step = junctions.get(text);
      }
      at = isEnd ? to : parser.scalars[2 * index + 1];
    }
    missesUntilRestart = step == null && parser.isPlain() ? MISSES_BEFORE_RESTART : 0;
  }

  /** Returns the text's last step; null if there is no room, or if {@code before} is null. */
  private Step addText(Step before, byte[] bytes, int from, int to, int follower) {
    Step step = before;
    int at = from;
    for (; step != null && to - at >= STEP_BYTES; at += STEP_BYTES) {
      step = addStep(step, bytes, at, STEP_BYTES, MORE_TEXT);
    }
    return step == null ? null : addStep(step, bytes, at, to - at, follower);
  }

  private Step addStep(Step before, byte[] bytes, int at, int length, int follower) {
    Step last = null;
    int alternatives = 0;
    for (Step known = before.next; known != null; known = known.alternative) {
      if (known.length == length && known.follower == follower && known.fits(bytes, at)) {
        return known;
      }
      last = known;
      alternatives++;
    }
    if (steps == MOST_STEPS - 1 || alternatives == MOST_ALTERNATIVES) {
      return null;
    }
    Step step = new Step(bytes, at, length, follower);
    if (last == null) {
      before.next = step;
    } else {
      last.alternative = step;
    }
    steps++;
    step.places = placesIn(at, follower == MORE_TEXT ? length - 1 : length);
    return step;
  }

  /** A value starts and ends in fixed text, or at its edge, so these offsets hold for any line. */
  private int[] placesIn(int at, int lastOffset) {
    IntArrayList places = new IntArrayList();
    for (int index = 0; index < parser.bounds.length; index++) {
      int offset = parser.bounds[index] - at;
      if (offset >= 0 && offset <= lastOffset) {
        places.addAll(IntArrayList.of(index, offset));
      }
    }
    return places.isEmpty() ? null : places.toIntArray();
  }
}
