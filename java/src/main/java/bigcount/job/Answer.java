package bigcount.job;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.countfile.Lane;
import bigcount.merge.Order;
import bigcount.merge.Partition;
import bigcount.merge.Resources;
import bigcount.query.Evidence;
import bigcount.query.Query;
import bigcount.query.Reducible;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The merge stage: checks the count files, has the query answer, and accounts for the records. */
record Answer(Job job, long startMillis, Consumer<String> notices) {
  /** Less than this in count files is merged sooner than a job array starts. */
  private static final long WORTH_REDUCING = 64 * Sizes.MB;

  Status give() {
    Query query = job.request().query();
    boolean reduced = isReduced();
    if (!reduced && isWorthReducing()) {
      return Status.REDUCE_FIRST;
    }
    Resources resources =
        new Resources(job.budget().threads(), job.budget().threadMemory(), job.folder());
    Parts parts = reduced ? Parts.ofReducers(job, resources) : Parts.ofWorkers(job, resources);
    for (Totals side : parts.totals) {
      refuseIfNoRecordHasTheField(side);
    }
    Evidence evidence = parts.evidence();
    Query.Result result = query.answer(evidence);
    if (result == Query.Result.ANOTHER_PASS) {
      return Status.ANOTHER_PASS;
    }
    account(evidence.totals());
    return result == Query.Result.DONE ? Status.DONE : Status.NOTHING_FOUND;
  }

  /** A run that is resumed may have only some of the reducers' files. */
  private boolean isReduced() {
    for (int number = 0; number < job.budget().workers(); number++) {
      if (!job.folder().has(Part.PREFIX + Parts.reducerName(number))) {
        return false;
      }
    }
    return true;
  }

  private boolean isWorthReducing() {
    RunOptions run = job.request().run();
    long enough = run.chunkSize() > 0 ? Math.min(run.chunkSize(), WORTH_REDUCING) : WORTH_REDUCING;
    return run.slurm()
        && job.request().query() instanceof Reducible
        && Parts.bytes(job.folder()) > enough;
  }

  /** Merges every nth partition into a count file for the last merge. */
  static void reduce(Job job, int number) {
    long memory = job.budget().workerMemory();
    Evidence evidence =
        Parts.forReducer(number, job, new Resources(1, memory * 3 / 4, job.folder())).evidence();
    List<Partition> all = evidence.merge().partitions(Order.ANY);
    List<Partition> share = new ArrayList<>();
    for (int index = 0; index < all.size(); index++) {
      // Text was shared out as it was gathered. Numbers come first, alike for every reducer.
      if (all.get(index).lane() == Lane.TEXT || index % job.budget().workers() == number) {
        share.add(all.get(index));
      }
    }
    try (Part part = new Part(job, Parts.reducerName(number), 1, memory / 4)) {
      part.set(
          Part.HIDDEN_KEYS,
          ((Reducible) job.request().query()).reduce(evidence, share, part.bench()));
      part.publish();
    }
  }

  private void refuseIfNoRecordHasTheField(Totals totals) {
    long withField = totals.get(Outcome.COUNTED) + totals.get(Outcome.MISSING);
    boolean mayHaveIt =
        totals.get(Outcome.BAD) > 0
            || job.keys().selection().extract() != null && totals.get(Outcome.FILTERED) > 0;
    if (totals.get(Outcome.LACKING) > 0 && withField == 0 && !mayHaveIt) {
      throw new Failure(
          "no record has field "
              + String.join(",", job.keys().selection().fields())
              + "; check the number, and the separator (-d, --csv, --tsv)");
    }
  }

  private void account(Totals totals) {
    long missing = totals.get(Outcome.LACKING) + totals.get(Outcome.MISSING);
    long bad = totals.get(Outcome.BAD);
    if (missing > 0 && !job.request().query().keepsKeyless()) {
      notices.accept(
          "skipped " + Sizes.grouped(missing) + " missing value" + (missing == 1 ? "" : "s"));
    }
    if (job.profile().numeric()
        && totals.get(Outcome.COUNTED) == 0
        && totals.get(Outcome.HEADER) > 0) {
      notices.accept("found no numbers; the lines at the top with no digit were taken as a header");
    }
    if (bad > 0) {
      notices.accept("skipped " + Sizes.grouped(bad) + " bad value" + (bad == 1 ? "" : "s"));
    }
    if (job.request().run().display().stats()) {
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
      double seconds = Math.max(1, System.currentTimeMillis() - startMillis) / 1000.0;
      long passes = new PassNotes(job.folder()).number() + 1;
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
