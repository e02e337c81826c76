package bigcount.format.wrapper;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.format.Colours;
import bigcount.format.RecordCutter;
import bigcount.format.Records;

/**
 * Cuts wrapped lines, and gives each row the line that filters see: in one piece, with no colours
 * or JSON escapes, and behind its prefix unless --unwrap takes that off. The records themselves
 * stay as they were written.
 */
class WrappedCutter extends RecordCutter {
  final Envelope envelope;
  private final boolean isJson;
  private final boolean unwraps;

  WrappedCutter(WrappedFormat format) {
    super(format.inside(), true);
    envelope = format.wrapper().newEnvelope();
    isJson = format.wrapper().isJson();
    unwraps = format.unwraps();
  }

  @Override
  public final boolean open(Records records) {
    int last = records.recordStart[records.size];
    if (isJson || hasSeveralLines() || Colours.mayBeIn(block, records.recordStart[0], last)) {
      // All are rewritten, so that a filter can still search them in one run.
      for (int row = 0; row < records.size; row++) {
        rewrite(records, row);
      }
      records.linesEnd = records.block.size();
    } else if (unwraps) {
      skipPrefixes(records, envelope);
    }
    records.isColourless = true;
    return true;
  }

  private void rewrite(Records records, int row) {
    int start = records.block.size();
    int last = records.recordStart[row + 1];
    int at = records.recordStart[row];
    while (at >= 0 && at < last) {
      at = appendLine(at, last, records.block, unwraps);
    }
    if (at < 0) {
      records.use(records.block);
      records.reject(row, "is no line of Docker's json-file", "mend it, or use --skip-bad");
    } else {
      records.rewrite(row, start);
      records.to[row]--;
    }
  }

  /** Appends a line and a newline. Returns where its last piece ends, or -1 if one is malformed. */
  private int appendLine(int line, int last, ByteBuilder out, boolean bare) {
    int start = out.size();
    int at = line;
    boolean valid;
    do {
      int next = hasSeveralLines() ? nextLine(at) : last;
      envelope.readLine(block, at, next);
      out.add(block, at, at == line && !isJson ? envelope.textFrom : at);
      valid = envelope.appendText(block, out);
      at = next;
    } while (valid && envelope.isPartial && at < last);
    Colours.removeFromEnd(out.add('\n'), start);
    if (bare && !isJson) {
      // The prefix may have had colours too.
      int size = out.size();
      envelope.read(out.array(), start, size - 1);
      out.resize(start);
      out.add(out.array(), envelope.textFrom, size);
    }
    return valid ? at : -1;
  }

  @Override
  protected final void appendPlain(int line, int next, ByteBuilder out) {
    appendLine(line, next, out, true);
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
