package bigcount.print.report;

import bigcount.base.Ascii;
import bigcount.base.Sizes;
import bigcount.engine.top.GroupTotals;
import bigcount.print.Chart;
import bigcount.value.key.KeyShape;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The names, numbers and sentences that the screen and the page share, as harmless text. */
record Wording(Findings findings, KeyShape keys) {
  private static final int MOST_GROUPS_NAMED = 3;

  /** What to call the columns of these fields. */
  List<String> titles(List<String> fields) {
    return fields.stream().map(this::title).toList();
  }

  private String title(String field) {
    if (field.equals(KeyShape.WHOLE_RECORD)) {
      return keys.numeric() ? "number" : keys.selection().isEmpty() ? "record" : "key";
    }
    String name =
        field.isEmpty() ? Chart.EMPTY : Entry.label(field.getBytes(StandardCharsets.UTF_8));
    return name.chars().allMatch(Ascii::isDigit) ? "field " + name : name;
  }

  String title(List<String> fields) {
    return String.join(" and ", titles(fields));
  }

  String weightTitle() {
    return keys.isSummed() ? "Sum of " + title(keys.sum()) : "Count";
  }

  /** What the distinct keys of some totals are, such as "values of city". */
  String distinct(GroupTotals totals) {
    List<String> fields = new ArrayList<>(totals == findings.totals ? keys.groups() : List.of());
    fields.addAll(keys.keys());
    String plural = totals.keys == 1 ? "" : "s";
    String of = (fields.size() > 1 ? "combination" : "value") + plural + " of " + title(fields);
    return fields.equals(List.of(KeyShape.WHOLE_RECORD)) ? title(fields) + plural : of;
  }

  /** Exact, for example "-1,234.5". */
  static String number(BigDecimal value) {
    return number(value, 0);
  }

  /** With at least so many decimal places. */
  static String number(BigDecimal value, int places) {
    BigDecimal size = value.abs().stripTrailingZeros();
    String digits = size.setScale(Math.max(places, size.scale())).toPlainString();
    return (value.signum() < 0 ? "-" : "") + Sizes.grouped(digits);
  }

  /** The answer in one line, which names the fields that were counted. */
  String headline() {
    GroupTotals all = findings.totals;
    if (all.keys == 0) {
      return "The input has no keys.";
    }
    String sum = keys.isSummed() ? "sum of " + title(keys.sum()) + " by " : "";
    if (!keys.isGrouped()) {
      String times = all.highest.longValue() == 1 ? "once" : number(all.highest) + " times";
      String asked = (keys.isSummed() ? "Highest " + sum : "Most frequent ") + title(keys.keys());
      String size = keys.isSummed() ? number(all.highest) : times;
      return asked + winners(findings.leaders(all.ties), all.ties, size);
    }
    List<Group> largest = findings.largest(Math.min(findings.ties, MOST_GROUPS_NAMED));
    // A gain and a loss can tie, and then only their size is the same.
    boolean bothSigns = all.highest.signum() > 0 && all.highest.add(all.lowest).signum() == 0;
    String size = bothSigns ? "±" + number(all.highest) : number(largest.get(0).totals().weight);
    String asked = (keys.isSummed() ? "Largest " + sum : "Most records by ") + title(keys.groups());
    return asked + winners(largest.stream().map(Group::entry).toList(), findings.ties, size);
  }

  private String winners(List<Entry> named, long ties, String size) {
    String names = String.join(", ", named.stream().map(Entry::name).toList());
    String more = ties > named.size() ? " and " + Sizes.grouped(ties - named.size()) + " more" : "";
    String share = Chart.share(named.get(0).weight(), findings.totals);
    String each = size + (ties > 1 ? " each" : "") + (share.isEmpty() ? "" : ", " + share);
    return ": " + names + more + " (" + each + ")";
  }

  /** For example "6 counted, 4 distinct values of item, sum 7.5". */
  String totals(GroupTotals totals) {
    String sum = keys.isSummed() ? ", sum " + number(totals.weight) : "";
    String distinct = Sizes.grouped(totals.keys) + " distinct " + distinct(totals);
    return Sizes.grouped(totals.records) + " counted, " + distinct + sum;
  }
}
