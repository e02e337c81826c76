package bigcount.job.run;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.format.json.JsonFormat;
import bigcount.job.plan.Input;
import bigcount.job.plan.Plan;
import bigcount.query.Expression;
import bigcount.query.Field;
import bigcount.query.KeySpec;
import bigcount.query.NameHint;
import bigcount.value.key.KeyShape;
import java.util.List;

/** Tells the user what became of the records. */
record Accounting(Plan plan, Engine engine) {
  /**
   * Fails where an empty answer would hide a mistake. The side is 1 for the second input of a join,
   * and else 0.
   */
  void refuseIfNothingWasRead(int side, Totals totals) {
    KeySpec keys = plan.request().keys(side);
    String tested = totals.fields.lackedByAll();
    if (tested != null) {
      boolean inFilter = Expression.fields(keys.filters().tests()).contains(tested);
      throw noRecordHas(side, "field " + tested + (inFilter ? ", which a filter tests" : ""));
    }
    long bad = totals.get(Outcome.BAD);
    long kept = totals.get(Outcome.COUNTED) + (plan.query().keepsKeyless() ? totals.keyless() : 0);
    if (bad > 0 && kept + totals.get(Outcome.FILTERED) == 0) {
      long others = totals.get(Outcome.NOTICE) + totals.keyless();
      String all = bad == 1 ? "the only one" : "all " + Sizes.grouped(bad);
      String which = others > 0 ? Sizes.grouped(bad) + " of " + Sizes.grouped(bad + others) : all;
      String why =
          (bad == 1 ? " is bad" : " are bad") + (others > 0 ? " and the others hold no key" : "");
      throw new Failure(
          "--skip-bad would leave no record, since " + which + why + "; run without it to see why");
    }
    long notices = totals.get(Outcome.NOTICE);
    if (notices > 0 && notices + totals.get(Outcome.BLANK) == totals.read()) {
      throw new Failure(
          "the log holds no request, but only notices as an error log does; their fields are time, level and message");
    }
    long withField = totals.get(Outcome.COUNTED) + totals.get(Outcome.MISSING);
    boolean matches = keys.extract() != null || !keys.made().captures().isEmpty();
    boolean mayHaveIt = bad > 0 || matches && totals.get(Outcome.FILTERED) > 0;
    if (totals.get(Outcome.LACKING) > 0 && withField == 0 && !mayHaveIt) {
      List<String> fields = keys.countedFields();
      fields.remove(KeyShape.WHOLE_RECORD);
      throw noRecordHas(
          side, (fields.size() == 1 ? "field " : "all of the fields ") + String.join(",", fields));
    }
  }

  private Failure noRecordHas(int side, String what) {
    List<Field> names = plan.request().keys(side).names();
    String advice =
        names.isEmpty() ? "; check the numbers, and the separator (-d, --csv, --tsv)" : "";
    return new Failure(
        "no record has " + what + advice + "; --explain lists the fields" + hintFor(side, names));
  }

  /**
   * JSON has no header, so its first record shows what may have been meant, if it can be read
   * again.
   */
  private String hintFor(int side, List<Field> names) {
    Input input = plan.inputs().get(side == 0 ? 0 : plan.inputs().size() - 1);
    boolean holdsRecords = input.isPlanned() || plan.folder().has(Plan.LAYOUT + input.number());
    if (!holdsRecords || !(plan.layout(input).format() instanceof JsonFormat json)) {
      return "";
    }
    List<String> known =
        input.source().isStream()
            ? List.of()
            : JsonFormat.firstNames(input.source().head(), plan.layout(input).bodyStart());
    String hint = json.advice();
    for (Field name : names) {
      if (hint.isEmpty() && !known.contains(name.name())) {
        NameHint.refuseUnknownStep(name.name(), known);
        hint = NameHint.of(name.name(), known);
      }
    }
    return hint;
  }

  void account(Totals totals, long passes) {
    say(totals.noneLeft());
    for (String remark : plan.schema().remarks()) {
      say(remark);
    }

    saySkipped(totals.repeatedHeaders, "repeated header row");
    saySkipped(totals.get(Outcome.COMMENT), "comment");
    saySkipped(totals.get(Outcome.NOTICE), "notice");
    saySkipped(plan.query().keepsKeyless() ? 0 : totals.keyless(), "missing value");
    KeyShape shape = plan.shape();
    if (shape.isOneNumber() && totals.get(Outcome.COUNTED) == 0 && totals.get(Outcome.HEADER) > 0) {
      say("found no numbers; the lines at the top with no digit were taken as a header");
    }
    if (shape.isSummed() && shape.selection().isEmpty()) {
      String advice = "; for one total, run: bigcount group --sum " + shape.sum();
      say("with no -f, each whole line is a key" + advice);
    }

    for (String remark : totals.remarks) {
      say(remark);
    }
    saySkipped(totals.get(Outcome.BAD), "bad value");
    if (plan.run().showsStats()) {
      sayStats(totals, passes);
    }
  }

  private void sayStats(Totals totals, long passes) {
    long filtered = totals.get(Outcome.FILTERED);
    long counted = totals.get(Outcome.COUNTED);
    String dropped = filtered + " filtered, " + (totals.read() - filtered - counted) + " skipped, ";
    say("records: " + totals.read() + " read, " + dropped + counted + " counted");
    String empty =
        totals.get(Outcome.HEADER) + " header, " + totals.get(Outcome.BLANK) + " blank, ";
    String keyless = totals.keyless() + " missing, " + totals.get(Outcome.BAD) + " bad";
    long comments = totals.get(Outcome.COMMENT);
    long notices = totals.get(Outcome.NOTICE);
    String rare =
        (comments > 0 ? ", " + comments + " comment" : "")
            + (notices > 0 ? ", " + notices + " notice" : "");
    say("skipped: " + empty + keyless + rare);
    say(totals.output);
    double seconds = Math.max(1, System.currentTimeMillis() - engine.startMillis) / 1000.0;
    String time = Sizes.describe(totals.bytes) + " in " + Sizes.twoPlaces(seconds) + " s, ";
    String rate = Sizes.describe((long) (totals.bytes / seconds)) + "/s";
    say(time + rate + (passes > 1 ? ", " + passes + " passes" : ""));
  }

  private void saySkipped(long count, String thing) {
    say(count > 0 ? "skipped " + Sizes.amount(count, thing) : "");
  }

  private void say(String line) {
    if (!line.isEmpty()) {
      engine.notice(line);
    }
  }
}
