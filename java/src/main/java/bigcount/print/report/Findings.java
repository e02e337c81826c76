package bigcount.print.report;

import bigcount.engine.merge.MergeInput;
import bigcount.print.Chart;
import bigcount.print.Format;
import bigcount.print.RowStyle;
import bigcount.value.key.KeyShape;
import java.util.List;

/**
 * What a report keeps of a table of any size.
 *
 * @param shown how many keys the user wants to see of each group
 * @param whole has leaders only if there are no groups
 * @param ties how many keys share the highest weight; 0 if there are groups
 * @param groups null without --by
 */
public record Findings(MergeInput input, int shown, Group whole, long ties, GroupSurvey groups) {
  static final int MOST_TIES_NAMED = 100;

  KeyShape keys() {
    return input.keys();
  }

  public boolean isEmpty() {
    return whole.totals().keys == 0;
  }

  List<Leader> winners() {
    return whole.first(ties);
  }

  /** How to print a {@link Leader}'s key. A chart is for the screen; null for none. */
  RowStyle leaderStyle(Chart chart) {
    KeyShape ungrouped = keys().withFields(List.of(), keys().keys(), keys().sum());
    return new RowStyle(Format.TSV, true, ungrouped, chart != null, chart);
  }
}
