package bigcount.engine.table;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.ExactSum;
import bigcount.base.SizedNumber;
import java.math.BigDecimal;

/**
 * The count, sums and picks of one group, put together from the rows that {@link StateTable}s
 * wrote.
 *
 * <p>Such a row has its state behind its key, in {@link SizedNumber}s: the count; each packed sum,
 * zigzagged; and each pick, as its length and its bytes. A sum that fits no long is followed by its
 * text, in the form of a pick. The row's own count says how often the very same state was written.
 */
public final class GroupState {
  public final ExactSum[] sums;

  /** Empty where nothing was offered. */
  public final ByteBuilder[] picks;

  public long count;
  private final boolean[] greatest;

  public GroupState(StateShape shape) {
    sums = new ExactSum[shape.sums()];
    for (int index = 0; index < sums.length; index++) {
      sums[index] = new ExactSum();
    }
    picks = new ByteBuilder[shape.picks()];
    greatest = new boolean[picks.length];
    for (int index = 0; index < picks.length; index++) {
      picks[index] = new ByteBuilder(0);
      greatest[index] = shape.greatest().get(index);
    }
  }

  static void appendSum(long packed, ByteBuilder row) {
    SizedNumber.append(packed << 1 ^ packed >> 63, row);
  }

  static void appendPick(byte[] bytes, int from, int to, ByteBuilder row) {
    SizedNumber.append(to - from, row);
    row.addShort(bytes, from, to);
  }

  /** Appends the state as a row has it. */
  public void append(ByteBuilder row) {
    SizedNumber.append(count, row);
    for (ExactSum sum : sums) {
      appendSum(sum.packed(), row);
      if (sum.packed() == ExactSum.WIDE) {
        ByteBuilder text = new ByteBuilder(0).add(sum.total().toString());
        appendPick(text.array(), 0, text.size(), row);
      }
    }
    for (ByteBuilder pick : picks) {
      appendPick(pick.array(), 0, pick.size(), row);
    }
  }

  /** Takes the state that starts at a place, so many times. */
  public void add(byte[] bytes, int from, long times) {
    count += SizedNumber.read(bytes, from) * times;
    int at = SizedNumber.skip(bytes, from);
    for (ExactSum sum : sums) {
      long zigzag = SizedNumber.read(bytes, at);
      long packed = zigzag >>> 1 ^ -(zigzag & 1);
      at = SizedNumber.skip(bytes, at);
      if (packed != ExactSum.WIDE) {
        sum.addTimes(packed, times);
      } else {
        int start = SizedNumber.skip(bytes, at);
        at = start + (int) SizedNumber.read(bytes, at);
        sum.add(new BigDecimal(Ascii.text(bytes, start, at)).multiply(BigDecimal.valueOf(times)));
      }
    }
    for (int index = 0; index < picks.length; index++) {
      int start = SizedNumber.skip(bytes, at);
      at = start + (int) SizedNumber.read(bytes, at);
      if (at > start) {
        offer(picks[index], greatest[index], bytes, start, at);
      }
    }
  }

  /** Keeps the string if it beats the pick, or that has none yet. */
  public static void offer(ByteBuilder pick, boolean greatest, byte[] bytes, int from, int to) {
    if (pick.size() == 0
        || KeyPrefix.compare(bytes, from, to - from, pick.array(), 0, pick.size()) > 0
            == greatest) {
      pick.resize(0);
      pick.addShort(bytes, from, to);
    }
  }

  public void clear() {
    count = 0;
    for (ExactSum sum : sums) {
      sum.reset();
    }
    for (ByteBuilder pick : picks) {
      pick.resize(0);
    }
  }
}
