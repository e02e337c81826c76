package bigcount.job.plan;

import bigcount.base.FileBytes;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.engine.table.LineHasher;
import bigcount.engine.table.LineHashing;
import bigcount.engine.table.RareKeys;
import bigcount.io.source.Head;
import bigcount.query.Query;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Decides from the first lines whether workers send hashes. A poor choice costs time and nothing
 * else.
 */
final class LineSample {
  /** Shorter lines cost little more than their entries would. */
  private static final int SHORTEST_MEAN_LINE = 2 * LineHasher.ENTRY_BYTES;

  private static final int MOST_LINES = Head.SIZE / SHORTEST_MEAN_LINE;

  /** With more repeats than one in so many lines, the leaders are too frequent to be fetched. */
  private static final int LINES_PER_REPEAT = 200;

  /** About one line in so many is counted as usual. */
  private static final int LINES_PER_COUNTED = 500;

  private static final long SMALLEST_INPUT = 4 * Sizes.MB;

  private LineSample() {}

  /** Null unless it pays. */
  static LineHashing hashingFor(Plan plan) {
    Query query = plan.query();
    if (plan.rareKeys() != RareKeys.DROPPED) {
      return null;
    }
    long[] starts = new long[plan.inputs().size() + 1];
    Input largest = plan.inputs().get(0);
    for (Input input : plan.inputs()) {
      starts[input.number() + 1] = starts[input.number()] + input.source().size();
      largest = input.source().size() > largest.source().size() ? input : largest;
    }
    if (starts[starts.length - 1] < SMALLEST_INPUT) {
      return null;
    }
    List<byte[]> lines = firstLines(largest);
    int sampled = lines.size();
    if (sampled == 0 || sampled > MOST_LINES || !repeatLittle(lines)) {
      return null;
    }
    // The counted lines must fill the table by themselves, or every other line could still lead.
    long counted =
        Math.max(query.ties() ? 1 : query.limit(), sampled / LINES_PER_COUNTED)
            + sampled / LINES_PER_REPEAT;
    if (counted > sampled / 8) {
      return null;
    }
    lines.sort(Arrays::compareUnsigned);
    return new LineHashing(lines.get((int) counted), starts);
  }

  /** Empty if they are plainly too short, so that a list of numbers costs no copies. */
  private static List<byte[]> firstLines(Input input) {
    Head head = input.source().head();
    List<byte[]> lines = new ArrayList<>();
    int start = input.plannedLayout().bodyStart();
    if (Search.count(head.bytes(), start, head.size(), '\n') > MOST_LINES) {
      return lines;
    }
    for (int at = start; at < head.size(); at = head.nextLine(at)) {
      lines.add(Arrays.copyOfRange(head.bytes(), at, head.nextLine(at)));
    }
    return lines;
  }

  private static boolean repeatLittle(List<byte[]> lines) {
    Set<Integer> hashes = new HashSet<>();
    for (byte[] line : lines) {
      hashes.add(FileBytes.checksum(line, 0, line.length));
    }
    return lines.size() - hashes.size() <= lines.size() / LINES_PER_REPEAT;
  }
}
