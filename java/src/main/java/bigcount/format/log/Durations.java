package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Slices;
import bigcount.format.Records;
import java.util.List;

/** Works out a request's whole time in seconds, from the one or more times that a server wrote. */
final class Durations {
  /** How many places the point moves to turn a unit into seconds. */
  static final int SECONDS = 0;

  static final int MILLISECONDS = 3;
  static final int MICROSECONDS = 6;

  private static final int PLACES = 9;
  private static final long NANOS_PER_SECOND = 1_000_000_000L;

  /** Some thirty years, so that a few can be added in a long. */
  private static final long LONGEST = NANOS_PER_SECOND * NANOS_PER_SECOND;

  private static final long UNKNOWN = -1;
  private static final long MALFORMED = -2;

  private Durations() {}

  /** The sum is unknown, and so missing, if any of its parts is. */
  static void add(Records records, List<Slices> parts, int unit, Slices total) {
    byte[] bytes = records.bytes;
    for (int row = 0; row < records.size; row++) {
      long sum = 0;
      for (int index = 0; index < parts.size() && records.kind[row] != Batch.NONE; index++) {
        int from = parts.get(index).from[row];
        int to = parts.get(index).to[row];
        long nanos = from == to ? UNKNOWN : nanos(bytes, from, to, unit);
        if (nanos == MALFORMED) {
          records.reject(row, from, to, "is no duration", null);
        }
        sum = sum < 0 || nanos < 0 ? UNKNOWN : sum + nanos;
      }
      if (sum == UNKNOWN) {
        total.setNull(row);
      } else if (records.kind[row] != Batch.NONE) {
        int start = records.block.size();
        total.set(row, start, append(sum, records.block).size());
      }
    }
    records.use(records.block);
  }

  /** HAProxy writes a plus before a time that was still running. */
  private static long nanos(byte[] bytes, int from, int to, int unit) {
    if (bytes[from] == '-') {
      return UNKNOWN;
    }
    long value = 0;
    int places = PLACES - unit;
    boolean inFraction = false;
    for (int at = bytes[from] == '+' ? from + 1 : from; at < to; at++) {
      if (bytes[at] == '.' && !inFraction) {
        inFraction = true;
      } else if (!Ascii.isDigit(bytes[at]) || value > LONGEST / 10 || inFraction && --places < 0) {
        return MALFORMED;
      } else {
        value = value * 10 + bytes[at] - '0';
      }
    }
    for (; places > 0 && value <= LONGEST / 10; places--) {
      value *= 10;
    }
    return places == 0 ? value : MALFORMED;
  }

  /** In the shortest plain form. */
  private static ByteBuilder append(long nanos, ByteBuilder out) {
    out.addInteger(nanos / NANOS_PER_SECOND);
    if (nanos % NANOS_PER_SECOND != 0) {
      // A leading 1 keeps the fraction's zeros, and then gives way to the point.
      int point = out.size();
      byte[] digits = out.addInteger(NANOS_PER_SECOND + nanos % NANOS_PER_SECOND).array();
      digits[point] = '.';
      while (digits[out.size() - 1] == '0') {
        out.resize(out.size() - 1);
      }
    }
    return out;
  }
}
