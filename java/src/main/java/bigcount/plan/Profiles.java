package bigcount.plan;

import bigcount.base.Failure;
import bigcount.command.Save;
import bigcount.format.Column;
import bigcount.format.Layout;
import bigcount.key.Condition;
import bigcount.key.KeyOrigin;
import bigcount.key.KeyProfile;
import bigcount.key.KeySpec;
import bigcount.key.Syntax;
import bigcount.merge.Join;
import java.time.Month;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Settles what a job's keys are, and refuses saved counts whose keys mean something else. */
public final class Profiles {
  private Profiles() {}

  /**
   * Unless some input is known to hold records, saved counts lend the command the options that it
   * lacks.
   *
   * @param saved by the names of the inputs
   */
  static KeyProfile settle(
      Request request, boolean hasRecords, Map<String, KeyProfile> saved, String firstName) {
    KeyProfile profile = of(request.keys());
    boolean onlyCounts = !hasRecords || request.keys().format().syntax() == Syntax.TABLE;
    if (onlyCounts && !saved.isEmpty()) {
      profile = lend(request, profile, new ArrayList<>(saved.values()));
    }
    for (Map.Entry<String, KeyProfile> file : saved.entrySet()) {
      boolean first = file.getKey().equals(firstName);
      checkFit(file.getKey(), file.getValue(), profile, request, request.keys(first ? 0 : 1));
      if (!onlyCounts && request.command().join() == Join.ALL) {
        requireSame(file.getKey(), file.getValue().filter(), profile.filter());
      }
      // Only keys of the left side are printed.
      boolean printed = request.command().join() == Join.ALL || first;
      profile = printed ? profile.withOrigin(file.getValue().origin()) : profile;
    }
    return profile;
  }

  /** Fails if an input turns out to hold records after saved counts have lent their options. */
  public static void checkRecordsFit(String name, KeyProfile job, Request request) {
    KeyProfile own = of(request.keys());
    boolean lent =
        !own.shapeOptions().equals(job.shapeOptions())
            || !own.selection().equals(job.selection())
            || !own.filter().equals(job.filter())
            || own.isGrouped() != job.isGrouped()
            || own.isSummed() != job.isSummed();
    boolean table = request.keys().format().syntax() == Syntax.TABLE;
    if (table ? job.isGrouped() || job.isSummed() : lent) {
      throw new Failure(
          name
              + " holds no saved counts, and cannot be added to those that were saved with other key options, sums or groups; give the run those options, or save it too");
    }
  }

  /**
   * What only the inputs themselves can tell: how keys must be printed, and the names of numbered
   * columns.
   */
  public static KeyProfile complete(KeyProfile profile, Request request, List<Layout> printed) {
    KeySpec spec = request.keys();
    KeyProfile completed = profile;
    for (Layout layout : printed) {
      completed = completed.withOrigin(layout.origin(spec));
    }
    // Saved counts remember the options as they were typed.
    if (printed.isEmpty()
        || request.command() instanceof Save
        || spec.format().syntax() == Syntax.TABLE) {
      return completed;
    }
    List<String> names = new ArrayList<>();
    for (Column column : printed.get(0).columns()) {
      names.add(column.name());
    }
    int keys = spec.selection().keys().size();
    KeyProfile.Fields fields =
        new KeyProfile.Fields(
            names.subList(keys, profile.fields().count()),
            names.subList(0, keys),
            profile.fields().sum());
    return new KeyProfile(
        profile.shape(), fields, profile.selection(), profile.filter(), completed.origin());
  }

  private static KeyProfile lend(Request request, KeyProfile own, List<KeyProfile> saved) {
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

  /**
   * The two sides of common and diff may have been chosen in different ways; the parts of one input
   * may not.
   */
  static void checkFit(
      String name, KeyProfile saved, KeyProfile job, Request request, KeySpec ofInput) {
    String selection =
        request.fieldsOfB().isEmpty() ? job.selection() : describe(ofInput.selection());
    boolean oneSet = request.command().join() == Join.ALL;
    if (!request.numericImplied()) {
      requireSame(name, saved.shapeOptions(), job.shapeOptions());
    }
    if (oneSet || !saved.selection().isEmpty() && !selection.isEmpty()) {
      requireSame(name, saved.selection(), selection);
    }
    if (saved.isGrouped() && !request.command().takesGroups()
        || saved.isSummed() && !request.command().takesSums()) {
      throw new Failure(
          name
              + " was saved with "
              + (saved.isGrouped() && !request.command().takesGroups() ? "--by" : "--sum")
              + ", which this command cannot take");
    }
    requireSame(
        name, option("--by", saved.fields().groups()), option("--by", job.fields().groups()));
    requireSame(name, sumOption(saved), sumOption(job));
    // Counts no longer know their lines, so no new filter can be applied to them.
    String filter = describe(ofInput.filters());
    if (!filter.isEmpty()) {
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
