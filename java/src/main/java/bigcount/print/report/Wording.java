package bigcount.print.report;

import bigcount.base.Digits;
import bigcount.base.Sizes;
import bigcount.base.Utf8;
import bigcount.base.Words;
import bigcount.engine.top.GroupTotals;
import bigcount.engine.top.OneRow;
import bigcount.value.key.KeyShape;
import bigcount.value.key.KeyText;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The names, numbers and sentences that the screen and the page share, as harmless text. */
final class Wording {
  static final int LONGEST_LABEL = 120;
  static final String BETWEEN_FIELDS = " · ";

  private static final String EMPTY = "(empty)";
  private static final int MOST_GROUPS_NAMED = 3;

  private final Findings findings;
  private final KeyShape keys;
  private final KeyText text;
  private final OneRow batch = new OneRow();

  Wording(Findings findings) {
    this.findings = findings;
    keys = findings.keys;
    text = new KeyText(findings.leaderShape);
  }

  static String label(byte[] value) {
    return value.length == 0 ? EMPTY : Utf8.visible(value, 0, value.length, LONGEST_LABEL);
  }

  /** One for each of the key's fields. */
  List<String> labels(Leader leader) {
    List<String> labels = new ArrayList<>();
    text.of(leader.in(batch), 0);
    for (int field = 0; field < keys.keys().size(); field++) {
      text.next();
      labels.add(label(text.field.toArray()));
    }
    // The fields behind a cut are unknown, not empty.
    for (int at = labels.size() - 1; leader.cut() && at > 0 && labels.get(at).equals(EMPTY); at--) {
      labels.set(at, "...");
    }
    return labels;
  }

  String name(Leader leader) {
    return String.join(BETWEEN_FIELDS, labels(leader));
  }

  /** What to call the columns of these fields. */
  List<String> titles(List<String> fields) {
    List<String> titles = new ArrayList<>();
    for (String field : fields) {
      byte[] name = field.getBytes(StandardCharsets.UTF_8);
      boolean numbered = Digits.skip(Words.padded(name), 0, name.length) == name.length;
      if (field.equals(KeyShape.WHOLE_RECORD)) {
        titles.add(keys.numeric() ? "number" : keys.selection().isEmpty() ? "record" : "key");
      } else {
        titles.add((numbered ? "field " : "") + label(name));
      }
    }
    return titles;
  }

  String title(List<String> fields) {
    return String.join(" and ", titles(fields));
  }

  String weightTitle() {
    return keys.isSummed() ? "Sum of " + title(List.of(keys.sum())) : "Count";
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

  /** Sums may be beyond a double, so they are divided first. Of nothing, any part is 0. */
  static double ratio(BigDecimal part, BigDecimal whole) {
    return whole.signum() == 0 ? 0 : part.divide(whole, MathContext.DECIMAL64).doubleValue();
  }

  /** Among negative sums, shares would mean nothing. */
  static boolean hasShares(GroupTotals totals) {
    return totals.lowest.signum() >= 0 && totals.weight.signum() > 0;
  }

  static String share(BigDecimal weight, GroupTotals totals) {
    return Sizes.twoPlaces(100 * ratio(weight, totals.weight)) + "%";
  }

  /** The answer in one line. */
  String headline() {
    GroupTotals all = findings.totals;
    if (all.keys == 0) {
      return "The input has no keys.";
    }
    if (!keys.isGrouped()) {
      List<String> names = new ArrayList<>();
      for (Leader winner : findings.leaders(all.ties)) {
        names.add(name(winner));
      }
      String times = all.highest.longValue() == 1 ? "once" : number(all.highest) + " times";
      return keys.isSummed()
          ? "Highest sum: " + winners(names, all.ties, all.highest, number(all.highest))
          : "Most frequent: " + winners(names, all.ties, all.highest, times);
    }
    List<Group> largest = findings.largest(Math.min(findings.ties, MOST_GROUPS_NAMED));
    // A gain and a loss can tie, and then only their size is the same.
    boolean bothSigns = all.highest.signum() > 0 && all.highest.add(all.lowest).signum() == 0;
    BigDecimal weight = bothSigns ? all.highest : largest.get(0).totals().weight;
    String sum = (bothSigns ? "sum ±" : "sum ") + number(weight);
    String size = keys.isSummed() ? sum : Sizes.amount(weight.longValue(), "record");
    String among = "Largest of " + Sizes.amount(findings.groups, "group") + ": ";
    return (findings.groups == 1 ? "One group: " : among)
        + winners(largest.stream().map(Group::title).toList(), findings.ties, weight, size);
  }

  private String winners(List<String> names, long ties, BigDecimal weight, String size) {
    GroupTotals all = findings.totals;
    return String.join(", ", names)
        + (ties > names.size() ? " and " + Sizes.grouped(ties - names.size()) + " more" : "")
        + (" (" + size + (ties > 1 ? " each" : ""))
        + (hasShares(all) ? ", " + share(weight, all) + ")" : ")");
  }

  /** For example "6 counted, 4 distinct, sum 7.5". */
  String totals(GroupTotals totals) {
    return Sizes.grouped(totals.records)
        + " counted, "
        + Sizes.grouped(totals.keys)
        + " distinct"
        + (keys.isGrouped() && totals == findings.totals ? " by group and key" : "")
        + (keys.isSummed() ? ", sum " + number(totals.weight) : "");
  }
}
