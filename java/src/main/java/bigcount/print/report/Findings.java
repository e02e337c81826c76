package bigcount.print.report;

import bigcount.engine.merge.MergeInput;
import bigcount.engine.top.TopKeys;
import bigcount.io.output.Output;
import bigcount.print.Format;
import bigcount.print.TableStyle;
import bigcount.query.Query;
import bigcount.value.key.KeyShape;
import java.util.List;

/**
 * What a report keeps of a table of any size.
 *
 * @param shown how many keys the user wants to see of each group
 * @param whole has leaders only if there are no groups
 * @param groups null without --by
 */
public record Findings(MergeInput input, int shown, Group whole, GroupSurvey groups) {
  private static final int MOST_TIES_NAMED = 100;

  /** Prints count's table, and in the same pass gathers what the rest of the report needs. */
  public static Findings of(MergeInput input, Query query, int shown, Output table) {
    KeyShape keys = input.keys();
    List<String> cells = List.of(TableStyle.weightName(keys));
    TableStyle style = new TableStyle(Format.TSV, false, keys, true, cells, keys.isQuoted(), false);
    int kept = keys.isGrouped() ? shown : Math.max(shown, MOST_TIES_NAMED);
    GroupSurvey survey = new GroupSurvey(keys, kept);
    new TopKeys(input, query).printAndRead(style::newPrinter, table, kept, survey);

    Group all = new Group(0, List.of(), false, survey.totals, List.of(), List.of());
    return keys.isGrouped()
        ? new Findings(input, shown, all, survey)
        : new Findings(input, shown, survey.count == 0 ? all : survey.first.get(0), null);
  }

  KeyShape keys() {
    return input.keys();
  }

  public boolean isEmpty() {
    return whole.totals().keys == 0;
  }

  /** How many keys share the highest weight, if there are no groups. */
  long ties() {
    return whole.totals().ties;
  }

  List<Leader> winners() {
    return whole.first(ties());
  }

  /** That of a {@link Leader}'s key. */
  KeyShape leaderShape() {
    return keys().withFields(List.of(), keys().keys(), keys().sum());
  }
}
