package bigcount.print.records;

import bigcount.base.Failure;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.format.Layout;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Proves that every record was written or was dropped for a reason.
 *
 * @param read what the readers made of the inputs whose records are written
 * @param layouts those of the same inputs
 */
public record RowProof(Totals read, List<Layout> layouts) {
  /**
   * Fails unless the numbers add up to the records that were read; returns them for --stats.
   *
   * @param droppedByKey the records whose key does not qualify
   */
  public String account(long written, long droppedByKey, boolean keylessAreKept) {
    long topRows = 0;
    long topComments = 0;
    for (Layout layout : layouts) {
      topRows += layout.preamble().lines();
      topComments += layout.preamble().comments();
    }
    Map<String, Long> reasons = new LinkedHashMap<>();
    reasons.put("by key", droppedByKey);
    reasons.put("with no key", keylessAreKept ? 0 : read.keyless());
    reasons.put("filtered", read.get(Outcome.FILTERED));
    reasons.put("blank", read.get(Outcome.BLANK));
    reasons.put("repeated header", read.get(Outcome.HEADER) - (topRows - topComments));
    reasons.put("comment", read.get(Outcome.COMMENT) - topComments);
    reasons.put("notice", read.get(Outcome.NOTICE));
    reasons.put("bad", read.get(Outcome.BAD));
    StringJoiner why = new StringJoiner(", ", " (", ")").setEmptyValue("");
    long dropped = 0;
    for (String reason : reasons.keySet()) {
      dropped += reasons.get(reason);
      if (reasons.get(reason) > 0) {
        why.add(reasons.get(reason) + " " + reason);
      }
    }
    Failure.requireDue(written + dropped, read.read() - topRows, "records written or dropped");

    return "rows: " + written + " written, " + dropped + " dropped" + why;
  }
}
