package bigcount.print.report;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.engine.group.GroupTotals;
import bigcount.engine.group.RankPrinter;
import bigcount.engine.group.Ranking;
import bigcount.engine.merge.MergeInput;
import bigcount.io.output.Output;
import bigcount.print.Format;
import bigcount.print.PendingText;
import bigcount.print.RowStyle;
import bigcount.print.listing.CountOrderPrinter;
import bigcount.print.listing.CountRange;
import bigcount.print.listing.Cutoff;
import bigcount.print.listing.Row;
import bigcount.print.listing.TopHeap;
import bigcount.value.key.KeyShape;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Prints count's table, and in the same pass gathers what the rest of the report needs. */
public final class CountsTable {
  private static final int LOSERS_KEPT = 5;

  private CountsTable() {}

  public static Findings print(MergeInput input, int shown, Output output) {
    KeyShape keys = input.keys();
    RowStyle style = new RowStyle(Format.TSV, true, keys, false, null);
    int kept = keys.isGrouped() ? shown : Math.max(shown, Findings.MOST_TIES_NAMED);
    return keys.isGroupedOrSummed()
        ? printRanked(input, shown, kept, style, output)
        : printPlain(input, shown, kept, style, output);
  }

  private static Findings printPlain(
      MergeInput input, int shown, int kept, RowStyle style, Output output) {
    TopHeap.Wanted wanted = new TopHeap.Wanted(kept, false, Leader.longestKey(input.keys()), true);
    List<TopHeap> parts = new ArrayList<>();
    Supplier<KeySink> watchers =
        () -> {
          parts.add(new TopHeap(wanted, input.keys().isOneNumber(), Long.MAX_VALUE));
          return parts.get(parts.size() - 1);
        };
    CountOrderPrinter.print(input, CountRange.ANY, Cutoff.none(), watchers, style, output);
    TopHeap.Found found = TopHeap.gather(parts, wanted);

    List<Leader> leaders = new ArrayList<>();
    for (Row row : found.rows()) {
      leaders.add(Leader.of(row, BigDecimal.valueOf(row.count()), wanted.longestKey()));
    }
    GroupTotals totals = GroupSurvey.noTotals();
    totals.keys = found.summary().keys;
    totals.records = found.summary().total;
    totals.weight = BigDecimal.valueOf(totals.records);
    totals.highest = BigDecimal.valueOf(found.summary().highest);
    return new Findings(input, shown, Group.whole(totals, leaders), found.summary().ties, null);
  }

  private static Findings printRanked(
      MergeInput input, int shown, int kept, RowStyle style, Output output) {
    Ranking ranking = new Ranking(Long.MAX_VALUE, false, true);
    MergeInput candidates = ranking.candidates(input);
    PendingText out = new PendingText(candidates, output);
    GroupSurvey survey = new GroupSurvey(input.keys(), kept);
    Watcher watcher =
        new Watcher(
            new RankPrinter(style, false, out), survey, kept, Leader.longestKey(input.keys()));
    ranking.read(candidates, watcher);
    out.writeRest();
    Group whole = Group.whole(survey.totals, List.of());
    return input.keys().isGrouped()
        ? new Findings(input, shown, whole, 0, survey)
        : new Findings(
            input, shown, survey.count == 0 ? whole : survey.first.get(0), watcher.ties, null);
  }

  /** Passes every row on to be printed, and copies the first of the groups that are kept. */
  private static final class Watcher implements Ranking.Reader {
    private final Ranking.Reader printer;
    private final GroupSurvey survey;
    private final int kept;
    private final int longestKey;

    /** Null while the rows are of a group that is not kept. */
    private Group group;

    private int keyStart;

    /** How many of the group's rows have had its highest weight, and how many it has had. */
    private long ties;

    private long rows;

    Watcher(Ranking.Reader printer, GroupSurvey survey, int kept, int longestKey) {
      this.printer = printer;
      this.survey = survey;
      this.kept = kept;
      this.longestKey = longestKey;
    }

    @Override
    public void startGroup(Batch name, GroupTotals totals) {
      printer.startGroup(name, totals);
      group = survey.add(name, totals);
      keyStart = name.length(0);
      ties = 0;
      rows = 0;
    }

    @Override
    public void add(Batch row, ByteBuilder spelled) {
      printer.add(row, spelled);
      if (group == null) {
        return;
      }
      if (ties == rows
          && new BigDecimal(spelled.toString()).compareTo(group.totals().highest) == 0) {
        ties++;
      }
      if (rows < kept) {
        group.leaders().add(Leader.of(row, keyStart, spelled, longestKey));
      }
      if (group.totals().keys - rows <= LOSERS_KEPT && spelled.array()[0] == '-') {
        group.losers().add(Leader.of(row, keyStart, spelled, longestKey));
      }
      rows++;
    }

    @Override
    public void endGroup() {
      printer.endGroup();
    }
  }
}
