package bigcount.engine.rows;

import bigcount.base.Failure;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.format.Layout;
import java.util.ArrayList;
import java.util.List;

/**
 * Proves that every record was written or was dropped for a reason.
 *
 * @param read what the readers made of the inputs whose records are written
 * @param layouts those of the same inputs
 */
record RowProof(Totals read, List<Layout> layouts) {
  long keyless() {
    return read.keyless();
  }

  long keyed() {
    return read.get(Outcome.COUNTED);
  }

  /** The bytes below the titles and headers. */
  long bodyBytes() {
    long bytes = read.bytes();
    for (Layout layout : layouts) {
      bytes -= layout.bodyStart();
    }
    return bytes;
  }

  static void require(long found, long due, String what) {
    if (found != due) {
      String has = "the run has " + found + " " + what;
      throw Failure.tryAgain(has + " where " + due + " are due, so there is no answer");
    }
  }

  /**
   * Fails unless the numbers add up to the records that were read; returns them for --stats.
   *
   * @param droppedByKey the records whose key does not qualify
   */
  String account(long written, long droppedByKey, boolean keylessAreKept) {
    long topRows = 0;
    long topComments = 0;
    for (Layout layout : layouts) {
      topRows += layout.preamble().lines();
      topComments += layout.preamble().comments();
    }
    long[] counts = {
      droppedByKey,
      keylessAreKept ? 0 : keyless(),
      read.get(Outcome.FILTERED),
      read.get(Outcome.BLANK),
      read.get(Outcome.HEADER) - (topRows - topComments),
      read.get(Outcome.COMMENT) - topComments,
      read.get(Outcome.NOTICE),
      read.get(Outcome.BAD)
    };
    String[] reasons = {
      "by key", "with no key", "filtered", "blank", "repeated header", "comment", "notice", "bad"
    };
    List<String> parts = new ArrayList<>();
    long dropped = 0;
    for (int index = 0; index < counts.length; index++) {
      dropped += counts[index];
      if (counts[index] > 0) {
        parts.add(counts[index] + " " + reasons[index]);
      }
    }
    require(written + dropped, read.read() - topRows, "records written or dropped");
    String why = parts.isEmpty() ? "" : " (" + String.join(", ", parts) + ")";
    return "rows: " + written + " written, " + dropped + " dropped" + why;
  }
}
