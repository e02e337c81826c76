package bigcount.format.wrapper;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Search;
import bigcount.format.Colours;
import bigcount.format.Cutter;
import bigcount.format.Records;

/**
 * Cuts wrapped lines, and gives each row the line that filters see: in one piece, with no colours
 * or JSON escapes, and behind its prefix unless --unwrap takes that off. The records themselves
 * stay as they were written.
 */
class WrappedCutter extends Cutter {
  private final Envelope envelope;
  private final boolean isJson;
  private final boolean unwraps;

  WrappedCutter(WrappedFormat format) {
    envelope = format.wrapper().newEnvelope();
    isJson = format.wrapper().isJson();
    unwraps = format.unwraps();
  }

  /** Whether a record of this block may have several lines. */
  boolean hasPieces() {
    return false;
  }

  static int nextLine(byte[] bytes, int at, int to) {
    return Search.indexOf(bytes, at, to, '\n') + 1;
  }

  @Override
  public final boolean open(Records records) {
    int end = records.recordStart[records.size];
    if (isJson || hasPieces() || Colours.mayBeIn(records.bytes, records.recordStart[0], end)) {
      // All are rewritten, so that a filter can still search them in one run.
      for (int row = 0; row < records.size; row++) {
        rewrite(records, row);
      }
      records.linesEnd = records.block.size();
    }
    records.isColourless = true;
    if (unwraps && !isJson) {
      skipPrefixes(records, envelope);
    }
    return true;
  }

  private void rewrite(Records records, int row) {
    byte[] bytes = records.bytes;
    ByteBuilder out = records.block;
    int start = out.size();
    int end = records.recordStart[row + 1];
    if (!isJson && !hasPieces()) {
      out.add(bytes, records.from[row], records.to[row]);
    } else if (!appendPieces(bytes, records.recordStart[row], end, out)) {
      records.use(out);
      records.reject(row, "is no line of Docker's json-file", "mend it, or use --skip-bad");
      return;
    }
    Colours.removeFromEnd(out, start);
    records.rewriteLine(row, start);
  }

  private boolean appendPieces(byte[] bytes, int start, int end, ByteBuilder out) {
    boolean valid = true;
    for (int at = start; valid && at < end; ) {
      int next = hasPieces() ? nextLine(bytes, at, end) : end;
      envelope.readLine(bytes, at, next);
      if (at == start && !isJson) {
        out.add(bytes, start, envelope.textFrom);
      }
      valid = envelope.appendText(bytes, out);
      at = next;
    }
    return valid;
  }

  static void skipPrefixes(Records records, Envelope envelope) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE) {
        envelope.read(records.bytes, records.from[row], records.to[row]);
        records.from[row] = envelope.textFrom;
      }
    }
  }
}
