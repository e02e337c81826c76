package bigcount.print.report;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.base.Utf8;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.rank.KeyTotal;
import bigcount.engine.rank.RankFinder;
import bigcount.engine.rank.SortedValues;
import bigcount.engine.top.GroupTotals;
import bigcount.print.Quoting;
import bigcount.value.key.KeyShape;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** Builds report.html: one file, with no script and nothing to fetch. */
public final class ReportPage {

  private static final int FEWEST_KEYS = 25;
  private static final int MOST_BINS = 130;
  private static final int MOST_GROUPS = 40;
  private static final int MOST_GROUPS_OPEN = 4;
  private static final int MOST_PARTS = 6;
  private static final int PLOT_HEIGHT = 220;
  private static final int PART_HEIGHT = 80;

  private final MergeInput input;
  private final Findings findings;

  private final KeyShape fields;
  private final Wording wording;
  private final StringBuilder body = new StringBuilder();

  public ReportPage(Findings findings) {
    input = findings.input;
    this.findings = findings;
    fields = input.keys();
    wording = new Wording(findings, fields);
  }

  public String render() {
    List<String> names = input.inputs().names();
    String more = names.size() > 1 ? " and " + (names.size() - 1) + " more" : "";
    String title = "bigcount: " + Utf8.visible(names.get(0)) + more;
    add("<h1>", title, "</h1>\n");
    String headline = wording.headline();
    String opening = headline.length() > 120 ? "<p class=\"answer long\">" : "<p class=answer>";
    add(opening, headline, "</p>\n");
    addNote(question());
    addFigures();
    if (findings.groups > 0) {
      if (fields.isGrouped()) {
        addGroups();
      } else {
        addKeys(findings.first.get(0));
      }
      body.append("<p class=note>Every key is in <a href=counts.tsv>counts.tsv</a>.</p>\n");
    }
    try {
      String style = IOUtils.resourceToString("/bigcount/report.css", StandardCharsets.UTF_8);
      return "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
          + "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
          + ("<title>" + Quoting.html(title) + "</title>\n<style>\n" + style + "</style>\n")
          + ("<main>\n" + body + "</main>\n</html>\n");
    } catch (IOException e) {
      throw Failure.cannot("read the report's style from the jar", e);
    }
  }

  /** The text may be the user's; the markup around it must not be. */
  private void add(String before, String text, String after) {
    body.append(before).append(Quoting.html(text)).append(after);
  }

  private void addHeading(String text) {
    add("<h2>", text, "</h2>\n");
  }

  private void addNote(String text) {
    add("<p class=note>", text, "</p>\n");
  }

  private String question() {
    String filter = input.keys().filter();
    return (wording.weightTitle() + " for each " + wording.title(fields.keys()))
        + (fields.groups().isEmpty() ? "" : ", grouped by " + wording.title(fields.groups()))
        + (filter.isEmpty() ? "." : ". Filters: " + Utf8.visible(filter));
  }

  private void addFigures() {
    GroupTotals totals = findings.totals;
    long read = input.totals().read();
    body.append("<dl>\n");
    addFigure("Records read", Sizes.grouped(read));
    addFigure("Counted", Sizes.grouped(totals.records));
    addFigure("Filtered or skipped", Sizes.grouped(read - totals.records));
    if (fields.isGrouped()) {
      addFigure("Distinct " + wording.title(fields.groups()), Sizes.grouped(findings.groups));
    }
    addFigure("Distinct " + wording.distinct(totals), Sizes.grouped(totals.keys));
    if (fields.sum() != null) {
      addFigure(wording.weightTitle(), Wording.number(totals.weight));
    }
    body.append("</dl>\n");
  }

  private void addFigure(String name, String figure) {
    add("<div><dt>", name, "</dt><dd>" + figure + "</dd></div>\n");
  }

  private void addKeys(Group all) {
    if (input.keys().isOneNumber()) {
      addHistogram();
    }
    String sums = all.losers().isEmpty() ? "The highest sums" : "The highest and lowest sums";
    addHeading(fields.sum() == null ? "The most frequent keys" : sums);
    addKeyTable(all, Math.max(findings.shown, FEWEST_KEYS));
  }

  private void addHistogram() {
    long last = findings.totals.records - 1;
    SortedValues ends = RankFinder.find(last + 1, new long[] {0, last}, input.merge());
    Bins bins = Bins.equal(ends.at(0), ends.at(last), KeyTotal.of(input).hasFractions(), MOST_BINS);
    BigDecimal width = bins.start(1).subtract(bins.start(0));
    BitSet leading = new BitSet();
    for (Entry mode : findings.leaders(findings.totals.ties)) {
      leading.set(bins.indexOf(new BigDecimal(mode.json(true))));
    }
    String heading = "Histogram of " + wording.title(fields.keys());
    addHeading(fields.keys().contains(KeyShape.WHOLE_RECORD) ? "Histogram" : heading);
    Plot.draw(new Histogram(bins).addKeys(input), width, leading, PLOT_HEIGHT, body);
    String bar =
        bins.oneValueEach() ? "is one value" : "counts a range of " + Histogram.label(width);
    addNote("Each bar " + bar + "; orange marks the most frequent.");
  }

  private void addKeyTable(Group group, int most) {
    GroupTotals totals = group.totals();
    List<Entry> leaders = group.first(most);
    BarTable table = new BarTable(totals);
    leaders.forEach(key -> table.addRow(key, key.weight().compareTo(totals.highest) == 0));
    // A great loss at the foot of the table should not go unseen.
    long others = totals.keys - leaders.size();
    List<Entry> losers = group.losers();
    losers = losers.subList((int) Math.max(0, losers.size() - others), losers.size());
    table.addOthers(others - losers.size(), "key");
    losers.forEach(loser -> table.addRow(loser, false));
    table.appendTo(body, wording.titles(fields.keys()), wording.weightTitle());
  }

  private void addGroups() {
    List<Group> groups = findings.largest(MOST_GROUPS);
    boolean all = groups.size() == findings.groups;
    if (findings.timeline.exists()) {
      addTimeline(findings.timeline);
      groups = all ? findings.inOrder() : groups;
    }
    String by = wording.title(fields.groups());
    String some = ": the " + groups.size() + " largest of " + Sizes.grouped(findings.groups);
    addHeading(wording.weightTitle() + " by " + by + (all ? "" : some));
    if (!all && findings.totals.lowest.signum() < 0) {
      addNote("Largest means furthest from zero, above or below.");
    }
    BarTable table = new BarTable(findings.totals);
    groups.forEach(group -> table.addRow(group.entry(), false));
    table.addOthers(findings.groups - groups.size(), "group");
    table.appendTo(body, wording.titles(fields.groups()), wording.weightTitle());

    addHeading("The top " + wording.title(fields.keys()) + " for each " + (all ? by : "of these"));
    int open = groups.size() <= MOST_GROUPS_OPEN ? groups.size() : 1;
    for (Group group : groups) {
      body.append(open-- > 0 ? "<details open>" : "<details>");
      add("<summary><b>", group.entry().name(), "</b> ");
      add("<span>", wording.totals(group.totals()), "</span>");
      add("<span class=top>top: ", group.leaders().get(0).name(), "</span></summary>\n");
      addKeyTable(group, findings.shown);
      body.append("</details>\n");
    }
  }

  private void addLeadingKeys(TimeStep step, TimePlot axis) {
    LeadingKeys keys = new LeadingKeys(findings);
    String heading = "The leading keys over time";
    addHeading(heading);
    List<String> names = new ArrayList<>();
    body.append("<ul class=legend>\n");
    for (Entry leader : keys.leaders) {
      String weight = " <span>" + Wording.number(leader.weight()) + "</span>\n";
      add("<li class=k" + names.size() + ">", leader.name(), weight);
      names.add(leader.name());
    }
    body.append("</ul>\n");
    axis.drawLines(keys.lines, names, heading, PLOT_HEIGHT);
    addNote("These keys lead over the whole time. Each point is " + step.inWords() + ".");
  }

  private void addTimeline(Timeline timeline) {
    TimePlot axis = new TimePlot(timeline, body);
    String heading = wording.weightTitle() + " over time";
    addHeading(heading);
    axis.drawBars(timeline.all, heading, PLOT_HEIGHT);
    addNote(
        ("From " + timeline.firstTime + " to " + timeline.lastTime + ". ")
            + ("Each bar is " + timeline.step().inWords())
            + (timeline.joinsTimes() ? ", so the first and the last may be partial." : "."));
    if (timeline.all.periods.size() > 1) {
      addLeadingKeys(timeline.step(), axis);
    }
    if (fields.groups().size() == 1) {
      return;
    }
    String others = wording.title(fields.groups().subList(1, fields.groups().size()));
    if (timeline.parts.isEmpty()) {
      addNote("The values of " + others + " are too many or too long to draw one by one.");
      return;
    }
    List<String> names = new ArrayList<>(timeline.parts.keySet());
    names.sort(Comparator.comparing(name -> timeline.parts.get(name).total.abs().negate()));
    addHeading("Over time, for each " + others);
    for (String name : names.subList(0, Math.min(names.size(), MOST_PARTS))) {
      Timeline.Series series = timeline.parts.get(name);
      add("<h3>", name, " <span>" + Wording.number(series.total) + " in all</span></h3>\n");
      axis.drawBars(series, name, PART_HEIGHT);
    }
    int hidden = names.size() - MOST_PARTS;
    addNote(
        "Each chart has its own scale."
            + (hidden > 0 ? " Not drawn: " + Sizes.amount(hidden, "smaller value") + "." : ""));
  }
}
