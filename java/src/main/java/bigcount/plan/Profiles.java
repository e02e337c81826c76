package bigcount.plan;

import bigcount.base.Failure;
import bigcount.key.Condition;
import bigcount.key.KeyOrigin;
import bigcount.key.KeyProfile;
import bigcount.key.KeySpec;
import bigcount.key.Syntax;
import bigcount.merge.Join;
import bigcount.source.Source;
import java.time.Month;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Settles what a job's keys are, and refuses saved counts whose keys mean something else. */
public final class Profiles {
  private Profiles() {}

  /** With no raw input, saved counts lend the command the options that it lacks. */
  public static KeyProfile settle(Request request, List<Source> raw, List<KeyProfile> saved) {
    KeySpec spec = request.keys();
    KeyProfile own = of(spec);
    for (Source source : raw) {
      if (spec.format().syntax() == Syntax.CSV
          || source.name().toLowerCase(Locale.ROOT).contains(".csv")
              && spec.selection().narrows()) {
        own =
            own.withOrigin(
                spec.selection().isWholeRecord()
                    ? KeyOrigin.QUOTED_RECORD
                    : KeyOrigin.QUOTED_FIELD);
      }
    }
    for (KeyProfile profile : saved) {
      own = own.withOrigin(profile.origin());
    }
    if (saved.isEmpty() || !raw.isEmpty() && spec.format().syntax() != Syntax.TABLE) {
      return own;
    }
    KeyProfile first = saved.get(0);
    boolean choosesKey = !own.selection().isEmpty();
    KeyProfile.Fields fields =
        new KeyProfile.Fields(
            own.isGrouped() ? own.fields().groups() : first.fields().groups(),
            choosesKey ? own.fields().keys() : first.fields().keys(),
            own.isSummed() ? own.fields().sum() : first.fields().sum());
    boolean oneSet = request.command().join() == Join.ALL;
    return new KeyProfile(
        own.shapeOptions().isEmpty() ? first.shape() : own.shape(),
        fields,
        choosesKey || !oneSet ? own.selection() : first.selection(),
        own.filter().isEmpty() && oneSet ? lentFilter(saved) : own.filter(),
        own.origin());
  }

  /** Counts of different days add up, to counts that no one filter gives. */
  private static String lentFilter(List<KeyProfile> saved) {
    for (KeyProfile profile : saved) {
      if (!profile.filter().equals(saved.get(0).filter())) {
        return "several different filters";
      }
    }
    return saved.get(0).filter();
  }

  public static KeyProfile of(KeySpec spec) {
    KeySpec.Selection selection = spec.selection();
    KeyProfile.Fields fields =
        new KeyProfile.Fields(selection.groups(), selection.keys(), selection.sum());
    return new KeyProfile(
        spec.shape(), fields, describe(selection), describe(spec.filters()), KeyOrigin.PLAIN);
  }

  private static String describe(KeySpec.Selection selection) {
    String fields = selection.isWholeRecord() ? "" : option("-f", selection.keys());
    return (fields + (selection.extract() == null ? "" : " --extract " + selection.extract()))
        .strip();
  }

  private static String option(String name, List<String> fields) {
    return fields.isEmpty() ? "" : name + " " + String.join(",", fields).toLowerCase(Locale.ROOT);
  }

  private static String describe(KeySpec.Filters filters) {
    List<String> options = new ArrayList<>();
    for (String pattern : filters.keep()) {
      options.add("--grep " + pattern);
    }
    for (String pattern : filters.drop()) {
      options.add("--vgrep " + pattern);
    }
    for (String day : filters.days()) {
      // As a log writes it, which is how count files have always stored it.
      String month = Month.of(Integer.parseInt(day.substring(5, 7))).name();
      options.add(
          "--day "
              + day.substring(8)
              + "/"
              + month.charAt(0)
              + month.substring(1, 3).toLowerCase(Locale.ROOT)
              + "/"
              + day.substring(0, 4));
    }
    for (Condition condition : filters.conditions()) {
      options.add("--where " + condition);
    }
    return String.join(" ", options);
  }

  public static KeyProfile of(Source source) {
    return SavedCounts.open(source).profile();
  }

  public static void checkFit(
      String name, KeyProfile saved, KeyProfile job, boolean numericImplied) {
    if (!numericImplied) {
      requireSame(name, saved.shapeOptions(), job.shapeOptions());
    }
  }

  /**
   * The two sides of common and diff may have been chosen in different ways; the parts of one input
   * may not.
   */
  public static void checkFit(
      String name, KeyProfile saved, KeyProfile job, Request request, boolean besideRecords) {
    boolean oneSet = request.command().join() == Join.ALL;
    if (!request.numericImplied()) {
      requireSame(name, saved.shapeOptions(), job.shapeOptions());
    }
    if (oneSet || !saved.selection().isEmpty() && !job.selection().isEmpty()) {
      requireSame(name, saved.selection(), job.selection());
    }
    requireSame(
        name, option("--by", saved.fields().groups()), option("--by", job.fields().groups()));
    requireSame(name, sumOption(saved), sumOption(job));
    // Counts no longer know their lines, so no new filter can be applied to them.
    String filter = describe(request.keys().filters());
    if (!filter.isEmpty() || oneSet && besideRecords) {
      requireSame(name, saved.filter(), filter);
    }
  }

  private static String sumOption(KeyProfile profile) {
    return option("--sum", profile.isSummed() ? List.of(profile.fields().sum()) : List.of());
  }

  private static void requireSame(String name, String saved, String wanted) {
    if (saved.equals(wanted)) {
      return;
    }
    String how =
        saved.isEmpty()
            ? "without " + wanted
            : "with "
                + saved
                + (wanted.isEmpty() ? ", which this run lacks" : ", but this run has " + wanted);
    throw new Failure(name + " was saved " + how + "; use the same key options, or save it again");
  }
}
