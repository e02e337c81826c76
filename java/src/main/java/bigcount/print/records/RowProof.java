package bigcount.print.records;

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
      keylessAreKept ? 0 : read.keyless(),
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
    Failure.requireDue(written + dropped, read.read() - topRows, "records written or dropped");
    String why = parts.isEmpty() ? "" : " (" + String.join(", ", parts) + ")";
    return "rows: " + written + " written, " + dropped + " dropped" + why;
  }
}
