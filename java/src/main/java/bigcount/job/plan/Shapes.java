package bigcount.job.plan;

import bigcount.base.Failure;
import bigcount.base.Totals;
import bigcount.format.Layout;
import bigcount.io.source.Source;
import bigcount.query.Field;
import bigcount.query.KeySpec;
import bigcount.query.Query;
import bigcount.value.key.KeyShape;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Settles what a job's keys are, and refuses saved counts whose keys mean something else. */
public final class Shapes {
  private Shapes() {}

  /**
   * Unless some input is known to hold records, saved counts lend the command the options that it
   * lacks.
   *
   * @param saved by the numbers of the inputs
   */
  static KeyShape settle(
      Request request, List<Input> inputs, boolean hasRecords, Map<Integer, KeyShape> saved) {
    KeyShape shape = request.keys().shape();
    if (saved.isEmpty()) {
      return shape;
    }
    for (Input input : inputs) {
      shape = input.isPlanned() ? withNamesOf(input.plannedLayout(), shape) : shape;
    }
    boolean onlyCounts = !hasRecords || request.readsCounts();
    if (onlyCounts) {
      shape = lend(request, new ArrayList<>(saved.values()));
    }
    for (Map.Entry<Integer, KeyShape> file : saved.entrySet()) {
      Source source = inputs.get(file.getKey()).source();
      checkFit(source, file.getValue(), shape, request, !onlyCounts);
      shape =
          request.printsKeysOf(source.given()) ? shape.withOrigin(file.getValue().origin()) : shape;
      shape = file.getValue().exactNames() ? shape.withExactNames() : shape;
    }
    return shape;
  }

  /**
   * Letter case tells the members of JSON apart, and the columns of a header with both ID and id.
   */
  private static KeyShape withNamesOf(Layout layout, KeyShape shape) {
    boolean exact = layout.format().hasMembers();
    Map<String, String> spellings = new HashMap<>();
    String header = new String(layout.preamble().header(), StandardCharsets.UTF_8);
    for (String cell : header.split("[^\\p{L}\\p{N}_]+")) {
      exact |=
          !spellings.merge(cell.toLowerCase(Locale.ROOT), cell, (old, now) -> old).equals(cell);
    }
    return exact ? shape.withExactNames() : shape;
  }

  /** Fails if an input turns out to hold records after saved counts have lent their options. */
  public static void checkRecordsFit(String name, KeyShape job, Request request) {
    KeyShape own = request.keys().shape();
    boolean lent =
        !own.spellingOptions().equals(job.spellingOptions())
            || !own.selection().equals(job.selection())
            || !own.filter().equals(job.filter())
            || own.isGrouped() != job.isGrouped()
            || own.isSummed() != job.isSummed();
    if (request.readsCounts() ? job.isGroupedOrSummed() : lent) {
      throw new Failure(
          name
              + " holds no saved counts, and cannot be added to those that were saved with other key options, sums or groups; give the run those options, or save it too");
    }
  }

  /**
   * What only the inputs themselves can tell: how keys must be printed, and the names of numbered
   * columns.
   */
  public static KeyShape complete(Plan plan, List<Layout> printed, Totals totals) {
    KeySpec spec = plan.keys();
    KeyShape shape = plan.shape();
    boolean saves = plan.query().rows() == Query.Rows.SAVED_COUNTS;
    for (Layout layout : printed) {
      shape = (saves ? withNamesOf(layout, shape) : shape).withOrigin(layout.origin());
    }
    // Saved counts remember the options as they were typed.
    if (saves) {
      return shape;
    }
    if (printed.isEmpty() || plan.request().readsCounts()) {
      SavedReadings saved = SavedReadings.ofCountFiles(plan, totals);
      return shape.withFields(saved.names(shape.groups()), saved.names(shape.keys()), shape.sum());
    }
    List<String> groups = Field.namesIn(printed.get(0), spec.shape().groups());
    String sum = shape.isSummed() ? Field.of(shape.sum()).label() : null;
    return shape.withFields(groups, Field.namesIn(printed.get(0), spec.shape().keys()), sum);
  }

  private static KeyShape lend(Request request, List<KeyShape> saved) {
    KeyShape own = request.keys().shape();
    KeyShape first = saved.get(0);
    KeyShape spelling = own.spellingOptions().isEmpty() ? first : own;
    KeyShape key = own.selection().isEmpty() ? first : own;
    // Counts of different days add up, to counts that no one filter gives.
    boolean alike = saved.stream().allMatch(other -> other.filter().equals(first.filter()));
    String filter = alike ? first.filter() : "several different filters";
    List<String> groups = (own.isGrouped() ? own : first).groups();
    KeyShape lent =
        own.withSpelling(spelling.numeric(), spelling.ignoreCase(), spelling.trim())
            .withFields(groups, key.keys(), (own.isSummed() ? own : first).sum());
    filter = own.filter().isEmpty() ? filter : own.filter();
    return request.joins() ? lent : lent.withOptions(key.selection(), filter);
  }

  /**
   * The two sides of common and diff may have been chosen in different ways; the parts of one input
   * may not.
   */
  static void checkFit(
      Source file, KeyShape saved, KeyShape job, Request request, boolean besideRecords) {
    String name = file.name();
    Query query = request.query();
    KeyShape typed = request.keys(file.given()).shape();
    KeyShape key = request.fieldsOfB().isEmpty() ? job : typed;
    boolean hasSameKey =
        !request.joins() || !saved.selection().isEmpty() && !key.selection().isEmpty();
    if (!query.takesNumbers()) {
      requireSame(name, saved.spellingOptions(), job.spellingOptions());
    }
    if (hasSameKey) {
      requireSame(name, saved.selection(), key.selection());
    }
    boolean groups = saved.isGrouped() && !query.takesGroups();
    if (groups || saved.isSummed() && !query.takesSums()) {
      String option = groups ? "--by" : "--sum";
      throw new Failure(name + " was saved with " + option + ", which this command cannot take");
    }
    requireSame(
        name, KeyShape.option("--by", saved.groups()), KeyShape.option("--by", job.groups()));
    requireSame(name, sumOption(saved), sumOption(job));
    // The options above are stored in lower case. Version 1 may name no fields.
    boolean makes =
        saved.selection().contains("--capture ") || saved.selection().contains("--let ");
    boolean exact = makes || saved.exactNames() || job.exactNames();
    if (hasSameKey && (exact || saved.fieldOptions(false).contains(":param."))) {
      KeyShape wanted = job.withFields(job.groups(), key.keys(), job.sum());
      requireSame(name, saved.fieldOptions(exact), wanted.fieldOptions(exact));
    }
    // Counts no longer know their lines, so no new filter can be applied to them.
    if (!typed.filter().isEmpty() || besideRecords && !request.joins()) {
      requireSame(name, saved.filter(), typed.filter());
    }
  }

  private static String sumOption(KeyShape shape) {
    return shape.isSummed() ? KeyShape.option("--sum", List.of(shape.sum())) : "";
  }

  private static void requireSame(String name, String saved, String wanted) {
    if (!saved.equals(wanted)) {
      String run = wanted.isEmpty() ? ", which this run lacks" : ", but this run has " + wanted;
      String how = saved.isEmpty() ? "without " + wanted : "with " + saved + run;
      throw new Failure(
          name + " was saved " + how + "; use the same key options, or save it again");
    }
  }
}
