package bigcount.print.report;

import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.engine.top.GroupTotals;
import bigcount.io.output.Output;
import bigcount.print.Quoting;
import bigcount.print.TableStyle;
import bigcount.value.key.KeyShape;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Writes summary.json. */
public record SummaryJson(Findings findings, Output output) {
  public void write() {
    KeyShape keys = findings.keys;
    put("{\n  \"inputs\": " + list(findings.input.inputs().names()));
    // Whole records that are only counted have no fields to name.
    if (keys.isGroupedOrSummed() || !keys.keys().equals(List.of(KeyShape.WHOLE_RECORD))) {
      String group = keys.isGrouped() ? ", \"group\": " + list(keys.groups()) : "";
      String sum = keys.isSummed() ? ", \"sum\": " + Quoting.json(keys.sum()) : "";
      member("fields", "{\"key\": " + list(keys.keys()) + group + sum + "}");
    }
    Totals records = findings.input.totals();
    member("records", "{\"read\": " + records.read());
    for (Outcome outcome : Outcome.values()) {
      put(", \"" + outcome.name().toLowerCase(Locale.ROOT) + "\": " + records.get(outcome));
    }
    GroupTotals all = findings.totals;
    put("}" + totals(all, ",\n  "));
    if (keys.isGrouped()) {
      putGroups(findings.inOrder());
    } else {
      member("highest_" + TableStyle.weightName(keys), Decimals.plain(all.highest));
      member("keys_with_highest_" + TableStyle.weightName(keys), all.ties);
      member(keys.isSummed() ? "highest" : "most_frequent", keys(findings.leaders(all.ties), ""));
      member("top", keys(findings.leaders(findings.shown), ""));
    }
    put("\n}\n");
  }

  private void put(String text) {
    output.drain(new ByteBuilder(0).add(text));
  }

  private void member(String name, Object value) {
    put(",\n  \"" + name + "\": " + value);
  }

  private static String list(List<String> texts) {
    return "[" + String.join(", ", texts.stream().map(Quoting::json).toList()) + "]";
  }

  private String totals(GroupTotals totals, String comma) {
    String sum =
        findings.keys.isSummed() ? comma + "\"sum\": " + Decimals.plain(totals.weight) : "";
    return comma + "\"total\": " + totals.records + comma + "\"distinct\": " + totals.keys + sum;
  }

  private void putGroups(List<Group> groups) {
    member("group_count", findings.groups);
    member("groups_left_out", findings.groups - groups.size());
    member("groups", "[");
    for (Group group : groups) {
      String name = group.entry().json(false) + (group.entry().cut() ? ", \"cut\": true" : "");
      put((group == groups.get(0) ? "" : ",") + "\n    {\"group\": " + name);
      put(totals(group.totals(), ", ") + ", \"top\": " + keys(group.leaders(), "  ") + "}");
    }
    put(groups.isEmpty() ? "]" : "\n  ]");
  }

  /** The list opens on a line with so much more indent than a member has. */
  private String keys(List<Entry> keys, String indent) {
    StringJoiner list = new StringJoiner(",", "[", "\n  " + indent + "]").setEmptyValue("[]");
    for (Entry key : keys) {
      String start = "\n    " + indent + "{\"key\": " + key.json(findings.keys.numeric()) + ", \"";
      String weight = TableStyle.weightName(findings.keys) + "\": " + Decimals.plain(key.weight());
      list.add(start + weight + (key.cut() ? ", \"cut\": true}" : "}"));
    }
    return list.toString();
  }
}
