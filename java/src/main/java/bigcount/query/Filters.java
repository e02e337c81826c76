package bigcount.query;

import java.time.Month;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Which records count. {@code days} are written as 2022-05-11, and any of them will do. */
public record Filters(
    List<String> keep, List<String> drop, List<String> days, List<Expression> tests) {
  public static final Filters NONE = new Filters(List.of(), List.of(), List.of(), List.of());

  /** The field of a log that --day tests. */
  static final String LOG_DAY = "day";

  public boolean onText() {
    return !keep.isEmpty() || !drop.isEmpty();
  }

  /** The test that --day stands for. There must be some days. */
  public Expression ofDays() {
    return Expression.equalsAny(LOG_DAY, days);
  }

  /** As count files store them. */
  public String asOptions() {
    List<String> options = new ArrayList<>();
    for (String pattern : keep) {
      options.add("--grep " + pattern);
    }
    for (String pattern : drop) {
      options.add("--vgrep " + pattern);
    }
    for (String day : days) {
      String month = Month.of(Integer.parseInt(day.substring(5, 7))).name();
      String name = month.charAt(0) + month.substring(1, 3).toLowerCase(Locale.ROOT);
      options.add("--day " + day.substring(8) + "/" + name + "/" + day.substring(0, 4));
    }
    for (Expression test : tests) {
      options.add("--where " + test);
    }
    return String.join(" ", options);
  }
}
