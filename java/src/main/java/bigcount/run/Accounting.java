package bigcount.run;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.command.Trait;
import bigcount.key.KeySpec;
import bigcount.key.Syntax;
import bigcount.plan.Plan;
import java.util.List;

/** Tells the user what became of the records. */
record Accounting(Plan plan, Engine engine) {
  /** The side is 1 for the second input of a join, and else 0. */
  void refuseIfNoRecordHasTheField(int side, Totals totals) {
    KeySpec keys = plan.request().keys(side);
    long withField = totals.get(Outcome.COUNTED) + totals.get(Outcome.MISSING);
    boolean mayHaveIt =
        totals.get(Outcome.BAD) > 0 || keys.extract() != null && totals.get(Outcome.FILTERED) > 0;
    if (totals.get(Outcome.LACKING) > 0 && withField == 0 && !mayHaveIt) {
      int end = keys.shape().fieldCount() + (keys.shape().isSummed() ? 1 : 0);
      List<String> fields = keys.fields().subList(keys.isWholeRecord() ? 1 : 0, end);
      Syntax syntax = keys.format().syntax();
      String named =
          (fields.size() == 1 ? "field " : "all of the fields ") + String.join(",", fields);
      String advice = "; check the numbers or names, and the separator (-d, --csv, --tsv)";
      boolean hasCells = syntax != Syntax.LOG && syntax != Syntax.JSON;
      throw new Failure("no record has " + named + (hasCells ? advice : ""));
    }
  }

  void account(Totals totals, long passes) {
    say(totals.noneLeft());
    long missing = totals.get(Outcome.LACKING) + totals.get(Outcome.MISSING);
    saySkipped(plan.command().has(Trait.KEEPS_KEYLESS) ? 0 : missing, "missing value");
    if (plan.shape().isOneNumber()
        && totals.get(Outcome.COUNTED) == 0
        && totals.get(Outcome.HEADER) > 0) {
      say("found no numbers; the lines at the top with no digit were taken as a header");
    }
    say(plan.command().caution());
    saySkipped(totals.get(Outcome.BAD), "bad value");
    if (plan.run().showsStats()) {
      sayStats(totals, missing, passes);
    }
  }

  private void sayStats(Totals totals, long missing, long passes) {
    long header = totals.get(Outcome.HEADER);
    long blank = totals.get(Outcome.BLANK);
    long bad = totals.get(Outcome.BAD);
    String read = totals.read() + " read, " + totals.get(Outcome.FILTERED) + " filtered, ";
    long skipped = header + blank + missing + bad;
    say("records: " + read + skipped + " skipped, " + totals.get(Outcome.COUNTED) + " counted");
    String empty = header + " header, " + blank + " blank, ";
    say("skipped: " + empty + missing + " missing, " + bad + " bad");
    say(totals.output());
    double seconds = Math.max(1, System.currentTimeMillis() - engine.startMillis) / 1000.0;
    String time = Sizes.describe(totals.bytes()) + " in " + Sizes.twoPlaces(seconds) + " s, ";
    String rate = Sizes.describe((long) (totals.bytes() / seconds)) + "/s";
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
