package bigcount.job.ledger;

import bigcount.base.Failure;
import bigcount.base.Parallel;
import bigcount.base.Sizes;
import bigcount.format.Layout;
import bigcount.io.source.Content;
import bigcount.io.source.Excerpt;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;

/**
 * Finds the part of each input that a {@link Ledger} does not know, and adds it there. The ways to
 * know a whole input, from the quickest on: the file is untouched since the last run; its stored
 * bytes have been seen; its content has.
 */
public final class Recognizer {
  /** What it needs to know of how the inputs are read, each by its number. */
  public interface Formats {
    boolean isList(int input);

    /** The inputs are the job's, each ending with its last whole line. */
    Layout layoutOf(int input, List<Source> inputs);
  }

  /** So many inputs are read side by side, and then judged one after the other. */
  private static final int ROUND = 64;

  /** An input that shares this much with a known one, and then differs, is worth a notice. */
  private static final long LONG_START = 4 * Sizes.KB;

  /** The new part of each input that has one, by their numbers. */
  public final TreeMap<Integer, Source> news = new TreeMap<>();

  public final List<String> notices = new ArrayList<>();

  /** How many inputs were known whole, how many in part, and how many bytes are new. */
  public int known;

  public int grown;
  public long newBytes;

  private final Ledger ledger;
  private final Formats formats;
  private final List<Source> inputs;
  private final int threads;
  private final int longestRecord;

  public Recognizer(
      Ledger ledger, Formats formats, List<Source> inputs, int threads, int longestRecord) {
    this.ledger = ledger;
    this.formats = formats;
    this.inputs = new ArrayList<>(inputs);
    this.threads = threads;
    this.longestRecord = longestRecord;
  }

  /**
   * Whether the file is untouched since a run found nothing more in it. It is then counted as
   * known.
   */
  public boolean takeIfUntouched(int input) {
    String stamp = inputs.get(input).stamp();
    if (ledger.hasStamp(stamp)) {
      ledger.addStamp(stamp);
      known++;
    }
    return ledger.hasStamp(stamp);
  }

  /** Takes an input that cannot grow, such as a count file: it is known, or all new. */
  public void takeWhole(int input) {
    Source source = inputs.get(input);
    String stamp = source.stamp();
    Fingerprints content = Fingerprints.ofContent(source, threads);
    if (ledger.isSpent(content.ofWhole())) {
      known++;
    } else {
      ledger.addSpent(content.ofWhole());
      news.put(input, source);
      newBytes += content.length();
    }
    ledger.addStamp(stamp);
  }

  /** One input on its way. With no probe, its stored bytes have shown it to be known. */
  private record Look(int input, String stamp, Fingerprints stored, Probe probe) {}

  /** Takes inputs of records, by their numbers. */
  public void takeRecords(List<Integer> numbers) {
    // A packed copy may end inside a line that the file itself has finished, so that goes first.
    List<Integer> ordered = new ArrayList<>(numbers);
    ordered.sort(Comparator.comparing(input -> inputs.get(input).isEncoded()));

    for (int start = 0; start < ordered.size(); start += ROUND) {
      List<Integer> round = ordered.subList(start, Math.min(ordered.size(), start + ROUND));
      Look[] looks = new Look[round.size()];
      Parallel.forEach(looks.length, threads, at -> looks[at] = look(round.get(at)));
      for (Look look : looks) {
        inputs.set(look.input, look.probe == null ? inputs.get(look.input) : look.probe.source);
      }
      for (Look look : looks) {
        take(look);
      }
    }
  }

  /** Only reads the ledger. Large plain files are left until all threads can read each together. */
  private Look look(int input) {
    Source source = inputs.get(input);
    String stamp = source.stamp();
    Fingerprints stored = source.isEncoded() ? Fingerprints.ofStoredBytes(source, 1) : null;
    if (stored != null && ledger.isSpent(stored.ofWhole())) {
      return new Look(input, stamp, stored, null);
    }
    Probe probe = new Probe(source, formats.isList(input), threads);
    if (source.isEncoded() || source.size() <= Fingerprints.SEGMENT) {
      probe.prepareFor(ledger.candidates(probe));
    }
    return new Look(input, stamp, stored, probe);
  }

  private void take(Look look) {
    long waiting = 0;
    if (look.probe == null) {
      known++;
    } else {
      waiting = look.probe.unfinishedBytes + takeContent(look.input, look.probe);
    }

    if (waiting > 0) {
      notices.add(
          inputs.get(look.input).name()
              + " ends in "
              + Sizes.amount(waiting, "byte")
              + " of an unfinished record, which waits for its line end or for the file to be compressed");
      return;
    }
    ledger.addStamp(look.stamp);
    if (look.stored != null) {
      ledger.addSpent(look.stored.ofWhole());
    }
  }

  /** Returns how many bytes at the probe's end are no whole record. */
  private long takeContent(int input, Probe probe) {
    List<Trace> candidates = ledger.candidates(probe);
    probe.prepareFor(candidates);
    long length = probe.prints.length();
    if (length == 0) {
      return 0;
    }

    Trace earlier = null;
    boolean whole = ledger.isSpent(probe.prints.ofWhole());
    for (Trace trace : candidates) {
      Trace.Relation relation = trace.relationOf(probe.prints);
      whole |= relation == Trace.Relation.OLDER_COPY;
      if (relation == Trace.Relation.CONTINUES
          && (earlier == null || trace.length() > earlier.length())) {
        earlier = trace;
      }
    }
    if (whole || earlier != null && earlier.length() == length || isCopy(probe, candidates)) {
      known++;
      return 0;
    }
    if (earlier == null) {
      noteSharedStart(probe, candidates);
    }
    return length - takeRest(input, probe, earlier);
  }

  /** Settles whether the input is an older copy, where a trace alone cannot. */
  private boolean isCopy(Probe probe, List<Trace> candidates) {
    boolean open = false;
    for (Trace trace : candidates) {
      if (trace.relationOf(probe.prints) == Trace.Relation.UNCLEAR) {
        Fingerprints longer = inputWith(trace, probe.prints.length());
        // Files that have nothing to do with each other may well share a few lines.
        open |= longer == null && trace.sharedPlaces(probe.prints) >= Probe.FIRST_LINES;
        if (longer != null && longer.at(probe.prints.length()) == probe.prints.ofWhole()) {
          ledger.addSpent(probe.prints.ofWhole());
          return true;
        }
      }
    }
    if (open) {
      throw new Failure(
          probe.source.name()
              + " starts like a longer input that was added before, and may be an older copy of it;"
              + " name that input too, so that the two can be compared, or leave this one out");
    }
    return false;
  }

  /** An input that starts with all of the trace's content, read at a place too; null for none. */
  private Fingerprints inputWith(Trace trace, long place) {
    long firstPlace = trace.places()[0];
    for (Source other : inputs) {
      try (Content content = other.open()) {
        Head head = content.head();
        if (head.size() < firstPlace
            || !trace.holds(firstPlace, Fingerprints.ofStart(head.bytes(), (int) firstPlace))) {
          continue;
        }
      }
      Fingerprints prints = Fingerprints.ofContent(other, threads);
      prints.prepare(place, trace.length());
      if (prints.length() >= trace.length() && prints.at(trace.length()) == trace.print()) {
        return prints;
      }
    }
    return null;
  }

  /** A file that was edited is another input, which is worth knowing. */
  private void noteSharedStart(Probe probe, List<Trace> candidates) {
    long longest = 0;
    for (Trace trace : candidates) {
      int shared = trace.sharedPlaces(probe.prints);
      longest = Math.max(longest, shared == 0 ? 0 : trace.places()[shared - 1]);
    }
    if (longest >= LONG_START) {
      notices.add(
          probe.source.name()
              + " shares its first "
              + Sizes.describe(longest)
              + " with an input that was added before, but then differs, so all of it counts as new");
    }
  }

  /** Takes what follows the earlier trace, which may be null; returns where that ends. */
  private long takeRest(int input, Probe probe, Trace earlier) {
    long from = earlier == null ? 0 : earlier.length();
    if (earlier != null && earlier.endsInLine()) {
      from = passRestOfLine(probe.source, from);
    }
    long end = lastRecordEnd(input, probe, from);
    if (end == (earlier == null ? 0 : earlier.length())) {
      known += earlier == null ? 0 : 1;
      return end;
    }

    if (earlier != null) {
      ledger.remove(earlier);
      grown++;
    }
    ledger.add(probe.trace(end, earlier));
    // Packed input is read to its very end, where it is checked.
    news.put(
        input, probe.source.with(new Excerpt(from, probe.finished ? Excerpt.WHOLE.to() : end)));
    newBytes += end - from;
    return end;
  }

  private long passRestOfLine(Source source, long from) {
    try (ContentCursor cursor = new ContentCursor(source, from)) {
      long next = cursor.nextLineStart();
      if (next > from + 1) {
        notices.add(
            source.name()
                + " finishes a line that a packed copy had cut short; it stays counted as it was there");
      }
      return next;
    }
  }

  private long lastRecordEnd(int input, Probe probe, long from) {
    Layout layout = formats.layoutOf(input, inputs);
    if (probe.finished || !layout.spansLines() && probe.prints.endsWithNewline()) {
      return probe.prints.length();
    }
    long start = Math.min(probe.prints.length(), Math.max(from, layout.bodyStart()));
    try (ContentCursor cursor = new ContentCursor(probe.source, start)) {
      return cursor.lastRecordEnd(layout.newCutter(), longestRecord);
    }
  }
}
