package bigcount.bench;

import bigcount.bench.Program.Role;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs one case: checks that the answers agree, then finds each side's best time. */
final class Referee {
  private static final double SLOW_SECONDS = 3;

  /** A run this long is steady, and is not repeated. */
  private static final double LONG_SECONDS = 10;

  private static final double QUICK_SECONDS = 0.25;

  /** Times this short are noisy and cheap, so they get more runs. */
  private static final int QUICK_RUNS_FACTOR = 3;

  private static final double NEVER = Double.POSITIVE_INFINITY;
  private static final long MOST_PEER_MEMORY = 16L << 30;

  /**
   * A result, and the best time of the build of --beside, or 0. Builds may differ in their answers
   * on purpose.
   */
  record Verdict(Result result, double besideSeconds, boolean besideAgrees) {}

  private record Entry(Program peer, String cap, boolean ordered) {}

  private record Outcome(double seconds, String cap, Answer answer) {}

  private final Settings settings;
  private final Workshop workshop;
  private final Stock stock;

  /** Several cases share a peer's run. */
  private final Map<Entry, Outcome> known = new HashMap<>();

  Referee(Settings settings, Workshop workshop, Stock stock) {
    this.settings = settings;
    this.workshop = workshop;
    this.stock = stock;
  }

  Verdict judge(Case row) throws IOException, InterruptedException {
    Program ours = row.ours();
    stock.provide(ours.text());
    workshop.clear();
    Process watched = workshop.start(ours, row.cap());
    Footprint footprint = Footprint.watch(watched, workshop.file("tmp"));
    workshop.check(watched, ours.command());
    Answer answer = workshop.answer(ours, row.ordered());

    Result.Peer peer = settings.peers ? fastestPeer(row, answer) : Result.Peer.NONE;

    double seconds = NEVER;
    double beside = settings.beside == null ? 0 : NEVER;
    boolean agrees = true;
    // The builds take turns, so that a slow spell of the machine falls on both.
    for (int run = 0; run == 0 || run < runs(seconds, ours); run++) {
      seconds = Math.min(seconds, time(ours, row.cap(), NEVER));
      if (run == 0) {
        compare(answer, "its own timed run", workshop.answer(ours, row.ordered()));
      }
      if (settings.beside != null) {
        workshop.use(settings.beside);
        try {
          beside = Math.min(beside, time(ours, row.cap(), NEVER));
          agrees &= run > 0 || answer.agreesWith(workshop.answer(ours, row.ordered()));
        } finally {
          workshop.use(Settings.REPO);
        }
      }
    }
    String input = stock.describe(ours.command());
    return new Verdict(
        new Result(row.name(), input, settings.seed, seconds, footprint, peer), beside, agrees);
  }

  private Result.Peer fastestPeer(Case row, Answer ours) throws IOException, InterruptedException {
    String fastest = "";
    double best = NEVER;
    double source = 0;
    List<String> notes = new ArrayList<>();
    for (Program peer : row.peers()) {
      if (!peer.isQuery() && workshop.ask("command -v " + peer.name().split(" ")[0]).isEmpty()) {
        notes.add(peer.name() + " is not installed");
        continue;
      }
      if (peer.role() == Role.SOURCE) {
        source = outcome(new Entry(peer, row.cap(), row.ordered()), NEVER).seconds();
        notes.add(peer.name() + " alone " + Units.seconds(source));
        continue;
      }
      // A peer that has already lost need not finish.
      double limit = Math.max(SLOW_SECONDS, peer.isQuery() ? 2 * best : best);
      Outcome outcome = outcome(new Entry(peer, row.cap(), row.ordered()), limit);
      if (outcome.seconds() == NEVER) {
        notes.add(peer.name() + " stopped after " + Units.seconds(limit));
        continue;
      }
      if (peer.role() != Role.YARDSTICK) {
        compare(ours, peer.name(), outcome.answer());
      }
      if (peer.role() == Role.WITNESS) {
        continue;
      }
      if (!outcome.cap().equals(row.cap())) {
        notes.add(peer.name() + " ran out of memory under the cap and was given " + outcome.cap());
      }
      if (best != NEVER) {
        String loser = outcome.seconds() < best ? fastest : peer.name();
        notes.add(loser + " " + Units.seconds(Math.max(best, outcome.seconds())));
      }
      if (outcome.seconds() < best) {
        fastest = peer.name();
        best = outcome.seconds();
      }
    }
    return new Result.Peer(fastest, best == NEVER ? 0 : best, source, String.join("; ", notes));
  }

  private Outcome outcome(Entry entry, double limit) throws IOException, InterruptedException {
    if (!known.containsKey(entry)) {
      stock.provide(entry.peer().text());
      known.put(entry, measure(entry, entry.cap(), limit));
    }
    return known.get(entry);
  }

  private Outcome measure(Entry entry, String cap, double limit)
      throws IOException, InterruptedException {
    Program peer = entry.peer();
    double seconds;
    try {
      seconds = time(peer, cap, limit);
    } catch (BenchFailure failure) {
      if (peer.isQuery()
          && workshop.errors().contains("Out of Memory")
          && Units.capBytes(cap) < MOST_PEER_MEMORY) {
        return measure(entry, Units.cap(4 * Units.capBytes(cap)), limit);
      }
      throw failure;
    }
    if (seconds == NEVER) {
      return new Outcome(NEVER, cap, null);
    }
    Answer answer = workshop.answer(peer, entry.ordered());
    boolean once = peer.role() == Role.WITNESS || seconds >= SLOW_SECONDS;
    return new Outcome(once ? seconds : bestOf(seconds, peer, cap), cap, answer);
  }

  private int runs(double seconds, Program program) {
    int factor = seconds < QUICK_SECONDS && !program.isQuery() ? QUICK_RUNS_FACTOR : 1;
    return seconds < LONG_SECONDS ? settings.runs * factor : 1;
  }

  private double bestOf(double first, Program program, String cap)
      throws IOException, InterruptedException {

    double best = first;
    for (int run = 1; run < runs(first, program); run++) {
      best = Math.min(best, time(program, cap, NEVER));
    }
    return best;
  }

  /** The seconds that one run takes, or NEVER if it is stopped at the limit. */
  private double time(Program program, String cap, double limit)
      throws IOException, InterruptedException {
    workshop.clear();
    if (program.cold()) {
      stock.evict(program.text());
    }
    long start = System.nanoTime();
    Process process = workshop.start(program, cap);
    if (!process.waitFor((long) (limit * 1000), TimeUnit.MILLISECONDS)) {
      Workshop.stop(process);
      return NEVER;
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    workshop.check(process, program.shown());
    return program.isQuery()
        ? Double.parseDouble(workshop.read(DuckDbQuery.SECONDS_FILE))
        : seconds;
  }

  private static void compare(Answer ours, String peer, Answer theirs) {
    if (!ours.agreesWith(theirs)) {
      throw new BenchFailure(
          "ANSWERS DIFFER: bigcount gave " + ours + "; " + peer + " gave " + theirs);
    }
  }
}
