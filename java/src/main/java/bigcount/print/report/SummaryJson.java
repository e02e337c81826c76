package bigcount.print.report;

import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.Totals.Outcome;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.top.GroupTotals;
import bigcount.engine.top.OneRow;
import bigcount.io.output.Output;
import bigcount.print.Quoting;
import bigcount.print.TablePrinter;
import bigcount.print.TableStyle;
import bigcount.value.key.KeyShape;
import bigcount.value.key.KeyText;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;

/** Writes summary.json. */
public final class SummaryJson {
  private final MergeInput input;
  private final Findings findings;

  private final boolean summed;
  private final String weightName;
  private final KeyText keys;
  private final OneRow batch = new OneRow();
  private final ByteBuilder json = new ByteBuilder(0);

  public SummaryJson(Findings findings) {
    input = findings.input();
    this.findings = findings;
    summed = input.keys().isSummed();
    weightName = TableStyle.weightName(input.keys());
    keys = new KeyText(findings.leaderShape());
  }

  public void write(Output output) {
    json.add("{\n  \"inputs\": ");
    addTexts(input.inputs().names());
    addFields(input.keys());
    member("records").add("{\"read\": ").addInteger(input.totals().read());
    for (Outcome outcome : Outcome.values()) {
      json.add(", \"" + outcome.name().toLowerCase(Locale.ROOT) + "\": ")
          .addInteger(input.totals().get(outcome));
    }
    json.add('}');
    GroupTotals totals = findings.whole().totals();
    addTotals(totals, ",\n  ");
    if (findings.groups() == null) {
      member("highest_" + weightName).add(Decimals.plain(totals.highest));
      member("keys_with_highest_" + weightName).addInteger(findings.ties());
      member(summed ? "highest" : "most_frequent");
      addLeaders(findings.winners(), "\n  ");
      member("top");
      addLeaders(findings.whole().first(findings.shown()), "\n  ");
    } else {
      addGroups(findings.groups(), output);
    }
    output.drain(json.add("\n}\n"));
  }

  private ByteBuilder member(String name) {
    return json.add(",\n  \"" + name + "\": ");
  }

  /** Whole records that are only counted have no fields to name. */
  private void addFields(KeyShape fields) {
    if (!summed && fields.fieldCount() == 1 && fields.keys().contains(KeyShape.WHOLE_RECORD)) {
      return;
    }
    member("fields").add("{\"key\": ");
    addTexts(fields.keys());
    if (!fields.groups().isEmpty()) {
      json.add(", \"group\": ");
      addTexts(fields.groups());
    }
    if (summed) {
      json.add(", \"sum\": ");
      addText(fields.sum().getBytes(StandardCharsets.UTF_8));
    }
    json.add('}');
  }

  private void addText(byte[] text) {
    Quoting.json(text, 0, text.length, json);
  }

  private void addTexts(List<String> texts) {
    json.add('[');
    for (int index = 0; index < texts.size(); index++) {
      json.add(index == 0 ? "" : ", ");
      addText(texts.get(index).getBytes(StandardCharsets.UTF_8));
    }
    json.add(']');
  }

  private void addTotals(GroupTotals totals, String comma) {
    json.add(comma).add("\"total\": ").addInteger(totals.records);
    json.add(comma).add("\"distinct\": ").addInteger(totals.keys);
    if (summed) {
      json.add(comma).add("\"sum\": ").add(Decimals.plain(totals.weight()));
    }
  }

  private void addGroups(GroupSurvey survey, Output output) {
    List<Group> groups = survey.inOrder();
    member("group_count").addInteger(survey.count);
    member("groups_left_out").addInteger(survey.count - groups.size());
    member("groups").add('[');
    String comma = "";
    for (Group group : groups) {
      int fields = group.name().size();
      json.add(comma).add("\n    {\"group\": ").add(fields > 1 ? "[" : "");
      for (int field = 0; field < fields; field++) {
        json.add(field == 0 ? "" : ",");
        addText(group.name().get(field));
      }
      json.add(fields > 1 ? "]" : "").add(group.cut() ? ", \"cut\": true" : "");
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
    json.add('[');
    String comma = "";
    for (Leader leader : leaders) {
      json.add(comma + newLine + "  {\"key\": ");
      TablePrinter.appendJson(keys.of(leader.in(batch), 0), input.keys().keys().size(), json);
      json.add(", \"" + weightName + "\": ").add(Decimals.plain(leader.weight()));
      json.add(leader.cut() ? ", \"cut\": true}" : "}");
      comma = ",";
    }
    json.add(leaders.isEmpty() ? "" : newLine).add(']');
  }
}
