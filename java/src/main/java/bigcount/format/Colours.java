package bigcount.format;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Search;
import bigcount.base.Words;

/** Takes a terminal's colour codes, such as ESC[36m, out of lines. */
public final class Colours {
  public static final int ESCAPE = 0x1B;

  private Colours() {}

  public static boolean mayBeIn(byte[] bytes, int from, int to) {
    long found = 0;
    int at = from;
    for (; at + 32 <= to; at += 32) {
      found |=
          escapes(bytes, at)
              | escapes(bytes, at + 8)
              | escapes(bytes, at + 16)
              | escapes(bytes, at + 24);
    }
    return (found & Words.HIGH_BITS) != 0 || Search.indexOf(bytes, at, to, ESCAPE) < to;
  }

  /** Has a high bit if the word has the byte. */
  private static long escapes(byte[] bytes, int at) {
    long word = Words.get(bytes, at);
    return (word ^ ESCAPE * Words.ONES) - Words.ONES & ~word;
  }

  /** As {@link #remove}, for every row of a batch. */
  public static void removeAll(Records records) {
    int end = records.recordStart[records.size];
    boolean any = !records.isColourless && mayBeIn(records.bytes, records.recordStart[0], end);
    for (int row = 0; any && row < records.size; row++) {
      if (records.kind[row] != Batch.NONE) {
        remove(records, row);
      }
    }
  }

  /** Rewrites a row without its codes, and returns whether it had any. */
  public static boolean remove(Records records, int row) {
    if (!mayBeIn(records.bytes, records.from[row], records.to[row])) {
      return false;
    }
    int length = records.length(row);
    int start = records.block.size();
    removeFromEnd(records.block.add(records.bytes, records.from[row], records.to[row]), start);
    // Readers rely on a newline behind a line.
    records.block.add('\n');
    records.rewrite(row, start);
    records.to[row]--;
    return records.length(row) < length;
  }

  /** Takes the codes out of the text that starts at a place and ends the builder. */
  public static void removeFromEnd(ByteBuilder text, int start) {
    byte[] bytes = text.array();
    int size = text.size();
    int kept = Search.indexOf(bytes, start, size, ESCAPE);
    for (int at = kept; at < size; ) {
      int plain = codeEnd(bytes, at, size);
      int next = Search.indexOf(bytes, Math.max(plain, at + 1), size, ESCAPE);
      System.arraycopy(bytes, plain, bytes, kept, next - plain);
      kept += next - plain;
      at = next;
    }
    text.resize(kept);
  }

  /** Where the code ends, or {@code escape} if none starts there. Compose and grep also write K. */
  private static int codeEnd(byte[] bytes, int escape, int to) {
    int at = escape + 2;
    while (at < to && bytes[at] >= '0' && bytes[at] <= ';') {
      at++;
    }
    boolean isCode = at < to && bytes[escape + 1] == '[' && (bytes[at] == 'm' || bytes[at] == 'K');
    return isCode ? at + 1 : escape;
  }
}
