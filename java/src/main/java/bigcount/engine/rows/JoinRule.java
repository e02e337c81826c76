package bigcount.engine.rows;

import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.engine.merge.Resources;
import bigcount.format.Layout;
import bigcount.io.source.Source;
import bigcount.print.Destination;
import java.util.List;

/**
 * What a join writes.
 *
 * @param left whether A's records with no match are kept
 */
public record JoinRule(boolean left, AddedCells added) {
  /** What becomes of a record of A for which no match is found. */
  RowRule rowRule() {
    return new RowRule(left ? RowRule.Kind.NOT_IN_B : RowRule.Kind.IN_B, 0);
  }

  RecordOutput target(Destination destination, Source a, Layout layout, Resources resources) {
    return new RecordOutput(destination, List.of(a), List.of(layout), resources, added.header());
  }

  /** The line for standard error. */
  String remark(Totals ofA, long matched) {
    long all = ofA.get(Outcome.COUNTED) + ofA.keyless();
    if (matched == all) {
      return "";
    }
    String some = Sizes.grouped(all - matched) + " of " + Sizes.amount(all, "record");
    return some + " had no match" + (left ? "" : "; --left keeps such records");
  }
}
