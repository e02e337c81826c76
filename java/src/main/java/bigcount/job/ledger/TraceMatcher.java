package bigcount.job.ledger;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.io.countfile.RunningTotal.Alike;
import bigcount.io.source.Excerpt;
import bigcount.io.source.Source;
import java.io.File;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;

/**
 * Decides how much of an input has been counted. Nothing of it has, unless it and a trace are
 * alike: one of the two is the start of the other. Content cannot tell a copy from a log with the
 * same lines, however many they are. So only a file's path, inode and time decide that, and where
 * they do not, the user must say.
 */
final class TraceMatcher {
  /**
   * @param earlier the trace that the input goes on from, or null
   * @param isCopy whether it is another file than the one whose content it has
   */
  record Match(Trace earlier, boolean isCopy) {}

  private final Ledger ledger;
  private final Alike stated;
  private final List<String> notices;

  /** As they were stored, by inode and by path. */
  private final Map<Object, Trace> lastSeen = new HashMap<>();

  /** The traces that an input of this run has made its own, each with that input. */
  final Map<Trace, Source> taken = new HashMap<>();

  private final Map<Trace, Boolean> gone = new HashMap<>();

  TraceMatcher(Ledger ledger, Alike stated, List<String> notices) {
    this.ledger = ledger;
    this.stated = stated;
    this.notices = notices;
    for (Trace trace : ledger.traces) {
      lastSeen.put(trace.file().inode(), trace);
      lastSeen.put(trace.file().path(), trace);
    }
  }

  /** Inputs are matched in this order, so that the best claim to a trace is heard first. */
  int rankOf(Source input) {
    Sighting file = Sighting.of(input);
    Trace same = lastSeen.get(file.inode());
    if (same != null && file.isUntouched(same.file())) {
      return 0;
    }
    boolean mayHaveGrown = same != null && input.size() > same.length();
    // A log that has begun anew is known for that once its forerunner has been found.
    int rank = !file.isLive() || !lastSeen.containsKey(file.path()) ? 3 : mayHaveGrown ? 1 : 5;
    // A packed copy may end inside a line that the file itself has finished.
    return rank + (input.isEncoded() ? 1 : 0);
  }

  /** What two inputs share above {@code bodyStart} is no record, and says nothing. */
  Match match(Probe input, IntSupplier bodyStart) {
    Trace own = null;
    List<Trace> starts = List.of();
    for (long length : input.readFor(ledger)) {
      List<Trace> found = ledger.endingWith(input.prints.at(length));
      Trace longer = ownAmong(found, input);
      own = longer == null ? own : longer;
      starts = found.isEmpty() ? starts : found;
    }
    if (own != null && starts.contains(own)) {
      return new Match(own, false);
    }
    if (ledger.isSpent(input)) {
      return new Match(null, true);
    }

    Trace start = starts.isEmpty() ? null : starts.get(starts.size() - 1);
    boolean isWhole = start != null && start.length() == input.length();
    Trace longer = isWhole ? null : longerThan(input, start == null);
    List<Trace> alike = longer == null ? starts : List.of(longer);
    long shared = alike.isEmpty() ? 0 : Math.min(input.length(), alike.get(0).length());
    if (shared == 0 || shared <= bodyStart.getAsInt() || !isCopy(input, alike)) {
      return new Match(own, false);
    }
    // A copy takes the place of an original that is gone.
    return longer == null
        ? new Match(start, taken.containsKey(start) || !isGone(start, input))
        : new Match(null, true);
  }

  /** The traces have the same content, with which the input starts. */
  private Trace ownAmong(List<Trace> traces, Probe input) {
    Trace own = null;
    int best = 0;
    for (Trace trace : traces) {
      int claim = taken.containsKey(trace) ? 0 : claimOf(input, trace);
      own = claim > best ? trace : own;
      best = Math.max(best, claim);
    }
    return own;
  }

  /** How surely an input is the file of which a trace was made; 0 if nothing shows it. */
  private int claimOf(Probe input, Trace trace) {
    Sighting now = input.file;
    Sighting was = trace.file();
    if (now.isUntouched(was)) {
      return 4;
    }
    // The inode of a deleted file passes to a new one, so it says nothing under another name.
    if (now.inode() == was.inode() && now.path().equals(was.path())) {
      // Of a log that is being written, the run may have left out all that is new.
      return input.prints.length > trace.length() || input.source.hasGrown() ? 3 : 0;
    }
    int likeness =
        now.modified() == was.modified() ? 2 : now.isNamedAfter(was) || trace.isOld() ? 1 : 0;
    return likeness > 0 && isGone(trace, input) ? likeness : 0;
  }

  /** Whether its file has left its place, or has been written again and not just added to. */
  private boolean isGone(Trace trace, Probe input) {
    if (!gone.containsKey(trace)) {
      Probe there = reread(trace, trace.length(), input);
      Sighting was = trace.file();
      boolean hasGrown = new File(was.path()).length() != trace.length();
      gone.put(
          trace,
          there == null
              || there.file.inode() != was.inode()
              || there.file.modified() != was.modified() && !hasGrown);
    }
    return gone.get(trace);
  }

  /** The trace's file up to one of its offsets; null unless it is there, and has that content. */
  private Probe reread(Trace trace, long offset, Probe input) {
    Source file = taken.get(trace);
    if (file == null && !new File(trace.file().path()).isFile()) {
      return null;
    }
    try {
      file = file != null ? file : Source.inspect(trace.file().path(), input.source.decoding());
      Probe there = new Probe(file.with(new Excerpt(0, offset)), true, 1);
      there.prints.prepare(input.length(), offset);
      long print = trace.prints()[Arrays.binarySearch(trace.offsets(), offset)];
      return there.prints.at(offset) == print ? there : null;
    } catch (Failure unreadable) {
      return null;
    }
  }

  /** A longer trace that no fingerprint tells from the input, or null. */
  private Trace longerThan(Probe input, boolean mayBeEdited) {
    Trace trace = ledger.latestWith(input.print());
    if (trace != null) {
      return trace.length() > input.length() ? trace : null;
    }
    long[] checkpoints = input.checkpointsTo(input.length());
    int shared = checkpoints.length;
    while (shared > 0 && ledger.latestWith(input.prints.at(checkpoints[shared - 1])) == null) {
      shared--;
    }
    if (shared == 0) {
      return null;
    }
    long common = checkpoints[shared - 1];
    trace = ledger.latestWith(input.prints.at(common));
    boolean differs =
        trace.length() <= input.length()
            || input.prints.lastLineEnd > Math.max(common, trace.everyLineFrom());
    for (int at = shared; at < checkpoints.length; at++) {
      differs |= trace.covers(checkpoints[at]);
    }
    if (differs && mayBeEdited && common >= Probe.OPENING) {
      noteNew(input, " shares its first " + Sizes.describe(common) + " with ", trace);
    }
    return differs ? null : trace;
  }

  /** The traces have the same content, and none of them is the input's own. */
  private boolean isCopy(Probe input, List<Trace> alike) {
    boolean isOwnLog = false;
    for (Trace trace : alike) {
      Sighting other = trace.file();
      long gain = input.length() - trace.length();
      if (input.file.isUntouched(other)
          || input.file.isPackedTwinOf(other) && !isGone(trace, input)
          || gain == 0 && (input.file.mayBeCopyOf(other) || other.mayBeCopyOf(input.file))) {
        return true;
      }
      // A log is never shorter than its own copy.
      isOwnLog |= gain < 0 && other.isRotationOf(input.file);
      isOwnLog |= gain > 0 && input.file.isRotationOf(other) && taken.containsKey(trace);
    }
    Trace trace = alike.get(alike.size() - 1);
    if (isOwnLog || stated == Alike.NEW || endsOtherwise(input, trace)) {
      noteNew(input, " starts like ", trace);
      return false;
    }
    if (stated == Alike.ASK) {
      throw new Failure(
          "%s has nothing to tell it from a copy of %s, or of its start; add --alike new if it is an input of its own, or --alike copy if it is a copy"
              .formatted(input.source.name(), trace));
    }
    ledger.addSpent(input);
    return true;
  }

  /**
   * Behind the last checkpoint that they share, only the longer file itself can tell them apart.
   */
  private boolean endsOtherwise(Probe input, Trace trace) {
    boolean isStart = trace.length() <= input.length() || ledger.latestWith(input.print()) != null;
    Probe there = isStart ? null : reread(trace, trace.offsetBehind(input.length()), input);
    return there != null && there.prints.at(input.length()) != input.print();
  }

  private void noteNew(Probe input, String likeness, Trace trace) {
    notices.add(input.source.name() + likeness + trace + ", but all of it counts as new");
  }
}
