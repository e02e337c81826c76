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
 * alike: one of the two is the start of the other. Each trace then belongs to one file, the one
 * that it was made of, wherever that has gone. Any other file is a copy or an input of its own, and
 * if nothing shows which, the user must say.
 */
final class TraceMatcher {
  /**
   * @param earlier the trace that the input goes on from, or null
   * @param isCopy whether it is another file than the one whose content it has
   */
  record Match(Trace earlier, boolean isCopy) {}

  private final Ledger ledger;
  final Alike stated;
  private final List<String> notices;

  /** As they were stored, by inode and by path. */
  private final Map<Object, Sighting> lastSeen = new HashMap<>();

  /** The traces that an input of this run has made its own, each with that input. */
  final Map<Trace, Source> taken = new HashMap<>();

  private final Map<Trace, Boolean> gone = new HashMap<>();

  TraceMatcher(Ledger ledger, Alike stated, List<String> notices) {
    this.ledger = ledger;
    this.stated = stated;
    this.notices = notices;
    for (Trace trace : ledger.traces) {
      lastSeen.put(trace.file().inode(), trace.file());
      lastSeen.put(trace.file().path(), trace.file());
    }
  }

  /** Inputs are matched in this order, so that the best claim to a trace is heard first. */
  int rankOf(Source input) {
    Sighting file = Sighting.of(input);
    if (file.isUntouched(lastSeen.getOrDefault(file.inode(), Sighting.UNKNOWN))) {
      return 0;
    }
    // A packed copy may end inside a line that the file itself has finished.
    return (lastSeen.containsKey(file.path()) ? 1 : 3) + (input.isEncoded() ? 1 : 0);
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
    if (ledger.isSpent(input.print())) {
      return new Match(null, true);
    }

    Trace start = starts.isEmpty() ? null : starts.get(starts.size() - 1);
    boolean isWhole = start != null && start.length() == input.length();
    Trace longer = isWhole ? null : longerThan(input, start == null);
    List<Trace> alike = longer == null ? starts : List.of(longer);
    long shared = alike.isEmpty() ? 0 : Math.min(input.length(), alike.get(0).length());
    boolean isShort = shared < Probe.DISTINCTIVE;
    if (shared == 0 || shared <= bodyStart.getAsInt() || !isCopy(input, alike, isShort)) {
      return new Match(own, false);
    }
    // A copy leaves no trace, so all of it counts should it ever differ. Only its content is known.
    if (!isShort) {
      ledger.addSpent(input.prints.at(shared));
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
    boolean hasGrown = input.length() > trace.length();
    boolean sameTime = now.modified() == was.modified();
    boolean mayHaveMoved = !standsWhereALogWas(input) && (!hasGrown || was.isLive());
    boolean sameInode = now.inode() == was.inode();
    // A name such as app.log.3 passes from file to file, and so does the inode of a deleted one.
    boolean samePath = now.path().equals(was.path()) && (now.isLive() || sameInode);
    if (samePath || sameInode && (sameTime || mayHaveMoved && hasGrown)) {
      return sameInode && sameTime ? 5 : samePath ? 4 : 3;
    }
    boolean hasMoved = mayHaveMoved && (sameTime || now.isNamedAfter(was)) && isGone(trace, input);
    return hasMoved && sameTime ? 2 : hasMoved || trace.isOld() ? 1 : 0;
  }

  private boolean isGone(Trace trace, Probe input) {
    if (!gone.containsKey(trace)) {
      Probe there = reread(trace, trace.length(), input);
      gone.put(trace, there == null || there.file.inode() != trace.file().inode());
    }
    return gone.get(trace);
  }

  private boolean standsWhereALogWas(Probe input) {
    return lastSeen.containsKey(input.file.path()) && input.file.isLive();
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
    if (differs && mayBeEdited && common >= Probe.DISTINCTIVE) {
      noteNew(input, " shares its first " + Sizes.describe(common) + " with ", trace);
    }
    return differs ? null : trace;
  }

  /** The traces have the same content, and none of them is the input's own. */
  private boolean isCopy(Probe input, List<Trace> alike, boolean isShort) {
    boolean beginsAnew = standsWhereALogWas(input);

    for (Trace trace : alike) {
      Sighting other = trace.file();
      long gain = input.length() - trace.length();
      if (input.file.isUntouched(other)
          || input.file.isPackedTwinOf(other) && !isGone(trace, input)
          || gain == 0 && (input.file.mayBeCopyOf(other) || other.mayBeCopyOf(input.file))) {
        return true;
      }

      // A log is never shorter than its own copy.
      beginsAnew |= gain < 0 && other.isRotationOf(input.file);
      beginsAnew |= gain > 0 && input.file.isRotationOf(other) && taken.containsKey(trace);
    }

    Trace trace = alike.get(alike.size() - 1);
    boolean isProven = trace.length() <= input.length() || ledger.latestWith(input.print()) != null;
    Probe there = isProven ? null : reread(trace, trace.offsetBehind(input.length()), input);
    boolean differs = there != null && there.prints.at(input.length()) != input.print();
    if (!differs && !beginsAnew && (isProven || there != null) && (!isShort || trace.isOld())) {
      return true;
    }
    if (differs || beginsAnew && isShort || stated == Alike.NEW) {
      noteNew(input, " starts like ", trace);
      return false;
    }
    if (stated == Alike.ASK) {
      throw new Failure(
          "%s has nothing to tell it from a copy of %s, or of its start; add --alike new if it is an input of its own, or --alike copy if it is a copy"
              .formatted(input.source.name(), trace));
    }
    return true;
  }

  private void noteNew(Probe input, String likeness, Trace trace) {
    notices.add(input.source.name() + likeness + trace + ", but all of it counts as new");
  }
}
