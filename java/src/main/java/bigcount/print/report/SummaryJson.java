package bigcount.print.report;

import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.engine.top.GroupTotals;
import bigcount.engine.top.OneRow;
import bigcount.io.output.Output;
import bigcount.print.Quoting;
import bigcount.print.TablePrinter;
import bigcount.print.TableStyle;
import bigcount.value.key.KeyShape;
import bigcount.value.key.KeyText;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Writes summary.json. */
public final class SummaryJson {
  private final Findings findings;
  private final KeyShape keys;
  private final String weightName;
  private final OneRow batch = new OneRow();
  private final ByteBuilder json = new ByteBuilder(0);

  public SummaryJson(Findings findings) {
    this.findings = findings;
    keys = findings.keys;
    weightName = TableStyle.weightName(keys);
  }

  public void write(Output output) {
    json.add("{\n  \"inputs\": " + list(findings.input.inputs().names()));
    // Whole records that are only counted have no fields to name.
    if (keys.isGroupedOrSummed() || !keys.keys().equals(List.of(KeyShape.WHOLE_RECORD))) {
      member("fields").add("{\"key\": " + list(keys.keys()));
      json.add(keys.isGrouped() ? ", \"group\": " + list(keys.groups()) : "");
      json.add(keys.isSummed() ? ", \"sum\": " + Quoting.json(keys.sum()) : "").add('}');
    }
    Totals records = findings.input.totals();
    member("records").add("{\"read\": " + records.read());
    for (Outcome outcome : Outcome.values()) {
      json.add(", \"" + outcome.name().toLowerCase(Locale.ROOT) + "\": " + records.get(outcome));
    }
    json.add('}');
    GroupTotals totals = findings.totals;
    addTotals(totals, ",\n  ");
    if (keys.isGrouped()) {
      addGroups(findings.inOrder(), output);
    } else {
      member("highest_" + weightName).add(Decimals.plain(totals.highest));
      member("keys_with_highest_" + weightName).addInteger(totals.ties);
      member(keys.isSummed() ? "highest" : "most_frequent");
      addLeaders(findings.leaders(totals.ties), "\n  ");
      member("top");
      addLeaders(findings.leaders(findings.shown), "\n  ");
    }
    output.drain(json.add("\n}\n"));
  }

  private ByteBuilder member(String name) {
    return json.add(",\n  \"" + name + "\": ");
  }

  private static String list(List<String> texts) {
    StringJoiner list = new StringJoiner(", ", "[", "]");
    for (String text : texts) {
      list.add(Quoting.json(text));
    }
    return list.toString();
  }

  private void addTotals(GroupTotals totals, String comma) {
    json.add(comma + "\"total\": " + totals.records + comma + "\"distinct\": " + totals.keys);
    json.add(keys.isSummed() ? comma + "\"sum\": " + Decimals.plain(totals.weight) : "");
  }

  private void addGroups(List<Group> groups, Output output) {
    member("group_count").addInteger(findings.groups);
    member("groups_left_out").addInteger(findings.groups - groups.size());
    member("groups").add('[');
    String comma = "";
    for (Group group : groups) {
      String name = group.name().stream().map(Quoting::json).collect(Collectors.joining(","));
      json.add(comma + "\n    {\"group\": " + (group.name().size() > 1 ? "[" + name + "]" : name));
      json.add(group.cut() ? ", \"cut\": true" : "");
      addTotals(group.totals(), ", ");
      json.add(", \"top\": ");
      addLeaders(group.leaders(), "\n    ");
      output.drain(json.add('}'));
      comma = ",";
    }
    json.add(groups.isEmpty() ? "]" : "\n  ]");
  }

  /** {@code newLine} carries the indent of the line that opens the list. */
  private void addLeaders(List<Leader> leaders, String newLine) {
    KeyText text = new KeyText(findings.leaderShape);
    json.add('[');
    String comma = "";
    for (Leader leader : leaders) {
      json.add(comma + newLine + "  {\"key\": ");
      TablePrinter.appendJson(text.of(leader.in(batch), 0), keys.keys().size(), json);
      json.add(", \"" + weightName + "\": " + Decimals.plain(leader.weight()));
      json.add(leader.cut() ? ", \"cut\": true}" : "}");
      comma = ",";
    }
    json.add(leaders.isEmpty() ? "" : newLine).add(']');
  }
}
