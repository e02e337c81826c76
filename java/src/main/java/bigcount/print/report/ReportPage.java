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

  private final Findings findings;

  private final KeyShape fields;
  private final Wording wording;
  private final StringBuilder body = new StringBuilder();

  public ReportPage(Findings findings) {
    this.findings = findings;
    fields = findings.keys;
    wording = new Wording(findings, fields);
  }

  public String render() {
    List<String> names = findings.input.inputs().names();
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
    String filter = fields.filter();
    return (wording.weightTitle() + " for each " + wording.title(fields.keys()))
        + (fields.groups().isEmpty() ? "" : ", grouped by " + wording.title(fields.groups()))
        + (filter.isEmpty() ? "." : ". Filters: " + Utf8.visible(filter));
  }

  private void addFigures() {
    GroupTotals totals = findings.totals;
    long read = findings.input.totals().read();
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
    if (fields.isOneNumber()) {
      addHistogram();
    }
    String sums = all.losers().isEmpty() ? "The highest sums" : "The highest and lowest sums";
    addHeading(fields.sum() == null ? "The most frequent keys" : sums);
    addKeyTable(all, Math.max(findings.shown, FEWEST_KEYS));
  }

  private void addHistogram() {
    MergeInput input = findings.input;
    long last = findings.totals.records - 1;
    SortedValues ends = RankFinder.find(last + 1, new long[] {0, last}, input.merge());
    Bins bins = Bins.equal(ends.at(0), ends.at(last), KeyTotal.of(input).hasFractions, MOST_BINS);
    BigDecimal width = bins.start(1).subtract(bins.start(0));
    BitSet leading = new BitSet();
    for (Entry mode : findings.leaders(findings.totals.ties)) {
      leading.set(bins.indexOf(new BigDecimal(mode.json(true))));
    }
    String heading = "Histogram of " + wording.title(fields.keys());
    addHeading(fields.keys().contains(KeyShape.WHOLE_RECORD) ? "Histogram" : heading);
    Plot.draw(new Histogram(bins).addKeys(input), width, leading, body);
    String bar =
        bins.oneValueEach() ? "is one value" : "counts a range of " + Histogram.label(width);
    addNote("Each bar " + bar + "; orange marks the most frequent.");
  }

  private void addKeyTable(Group group, int most) {
    List<Entry> head = group.first(most);
    // A great loss at the foot of the table should not go unseen.
    long behind = group.totals().keys - head.size();
    List<Entry> foot =
        group.losers().stream().skip(Math.max(0, group.losers().size() - behind)).toList();
    new BarTable(body, wording.titles(fields.keys()), group.totals(), true)
        .append(wording.weightTitle(), head, behind - foot.size(), foot);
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
    List<Entry> rows = groups.stream().map(Group::entry).toList();
    new BarTable(body, wording.titles(fields.groups()), findings.totals, false)
        .append(wording.weightTitle(), rows, findings.groups - rows.size(), List.of());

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

  private void addTimeline(Timeline timeline) {
    TimePlot axis = new TimePlot(timeline, body);
    String heading = wording.weightTitle() + " over time";
    addHeading(heading);
    axis.drawBars(timeline.all, heading);
    addNote(
        ("From " + timeline.firstTime + " to " + timeline.lastTime + ". ")
            + ("Each bar is " + timeline.step().inWords())
            + (timeline.joinsTimes() ? ", so the first and the last may be partial." : "."));
    if (timeline.all.periods().size() == 1) {
      return;
    }
    addLines(axis, new LeadingKeys(findings).lines, fields.keys());
    List<String> others = fields.groups().subList(1, fields.groups().size());
    if (!timeline.parts.isEmpty()) {
      List<Timeline.Series> parts = new ArrayList<>(timeline.parts.values());
      parts.sort(Comparator.comparing(part -> part.total().abs().negate()));
      addLines(axis, parts.subList(0, Math.min(parts.size(), LeadingKeys.MOST)), others);
    } else if (!others.isEmpty()) {
      addNote("The values of " + wording.title(others) + " are too many or too long to draw.");
    }
  }

  private void addLines(TimePlot axis, List<Timeline.Series> lines, List<String> ofFields) {
    String heading = "The leading values of " + wording.title(ofFields) + " over time";
    addHeading(heading);
    axis.drawLines(lines, heading);
    String period = findings.timeline.step().inWords();
    addNote("These lead over the whole time. Each point is " + period + ".");
  }
}
