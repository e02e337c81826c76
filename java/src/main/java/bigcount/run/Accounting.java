package bigcount.run;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.key.KeySpec;
import bigcount.key.Syntax;
import bigcount.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Tells the user what became of the records. */
record Accounting(Plan plan, long startMillis, Consumer<String> notices) {
  /** The side is 1 for the second input of a join, and else 0. */
  void refuseIfNoRecordHasTheField(int side, Totals totals) {
    KeySpec.Selection selection = plan.request().keys(side).selection();
    long withField = totals.get(Outcome.COUNTED) + totals.get(Outcome.MISSING);
    boolean mayHaveIt =
        totals.get(Outcome.BAD) > 0
            || selection.extract() != null && totals.get(Outcome.FILTERED) > 0;
    if (totals.get(Outcome.LACKING) > 0 && withField == 0 && !mayHaveIt) {
      List<String> fields = wantedFields(selection);
      Syntax syntax = plan.request().keys(side).format().syntax();
      throw new Failure(
          (fields.size() == 1 ? "no record has field " : "no record has all of the fields ")
              + String.join(",", fields)
              + (syntax == Syntax.LOG || syntax == Syntax.JSON
                  ? ""
                  : "; check the numbers or names, and the separator (-d, --csv, --tsv)"));
    }
  }

  private static List<String> wantedFields(KeySpec.Selection selection) {
    List<String> fields = new ArrayList<>(selection.isWholeRecord() ? List.of() : selection.keys());
    fields.addAll(selection.groups());
    if (selection.sum() != null) {
      fields.add(selection.sum());
    }
    return fields;
  }

  void account(Totals totals, long passes) {
    if (!totals.noneLeft().isEmpty()) {
      notices.accept(totals.noneLeft());
    }
    long missing = totals.get(Outcome.LACKING) + totals.get(Outcome.MISSING);
    long bad = totals.get(Outcome.BAD);
    if (missing > 0 && !plan.request().command().keepsKeyless()) {
      notices.accept(
          "skipped " + Sizes.grouped(missing) + " missing value" + (missing == 1 ? "" : "s"));
    }
    if (plan.profile().numeric()
        && totals.get(Outcome.COUNTED) == 0
        && totals.get(Outcome.HEADER) > 0) {
      notices.accept("found no numbers; the lines at the top with no digit were taken as a header");
    }
    for (String caution : plan.command().cautions()) {
      notices.accept(caution);
    }
    if (bad > 0) {
      notices.accept("skipped " + Sizes.grouped(bad) + " bad value" + (bad == 1 ? "" : "s"));
    }
    if (plan.request().run().display().stats()) {
      long blank = totals.get(Outcome.BLANK);
      long header = totals.get(Outcome.HEADER);
      notices.accept(
          "records: "
              + totals.read()
              + " read, "
              + totals.get(Outcome.FILTERED)
              + " filtered, "
              + (missing + bad + blank + header)
              + " skipped, "
              + totals.get(Outcome.COUNTED)
              + " counted");
      notices.accept(
          "skipped: "
              + header
              + " header, "
              + blank
              + " blank, "
              + missing
              + " missing, "
              + bad
              + " bad");
      if (!totals.output().isEmpty()) {
        notices.accept(totals.output());
      }
      double seconds = Math.max(1, System.currentTimeMillis() - startMillis) / 1000.0;
      notices.accept(
          Sizes.describe(totals.bytes())
              + " in "
              + Sizes.twoPlaces(seconds)
              + " s, "
              + Sizes.describe((long) (totals.bytes() / seconds))
              + "/s"
              + (passes > 1 ? ", " + passes + " passes" : ""));
    }
  }
}
