package bigcount.job.ledger;

import bigcount.base.Failure;
import bigcount.base.Parallel;
import bigcount.base.Sizes;
import bigcount.format.Layout;
import bigcount.format.Preamble;
import bigcount.io.countfile.RunningTotal.Alike;
import bigcount.io.source.Excerpt;
import bigcount.io.source.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;

/**
 * Finds the part of each input that a {@link Ledger} does not know, and adds it there. A file that
 * is untouched since the last run is known by its stamp, and any other by its content.
 */
public final class Recognizer {
  /** What it needs to know of how the inputs are read. */
  public interface Formats {
    boolean isList(Source input);

    /** It is asked once of each input that may have changed. */
    boolean holdsCounts(Source input);

    /** The inputs are the job's, each ending with its last whole line. */
    Layout layoutOf(int input, List<Source> inputs);
  }

  /** So many inputs are read side by side, and then judged one after the other. */
  private static final int ROUND = 64;

  /** The new part of each input that has one, by their numbers. */
  public final TreeMap<Integer, Source> news = new TreeMap<>();

  public final List<String> notices = new ArrayList<>();

  /** How many inputs were known whole, how many in part, and how many bytes are new. */
  public int known;

  public int grown;
  public long newBytes;

  private final Ledger ledger;
  private final TraceMatcher matcher;
  private final Formats formats;
  private final List<Source> inputs;
  private final int longestRecord;

  /** One input on its way. */
  private final class Look {
    final int input;
    final String stamp;
    final boolean holdsCounts;

    /** Whether nobody is still writing its last line. */
    final boolean isFinished;

    Probe probe;
    private Layout layout;

    Look(int input, String stamp) {
      this.input = input;
      this.stamp = stamp;
      holdsCounts = formats.holdsCounts(inputs.get(input));
      isFinished = holdsCounts || inputs.get(input).isPacked();
    }

    /** Only reads the ledger. A large plain file is left until all threads can read it together. */
    void read(int threads) {
      Source source = inputs.get(input);
      probe = new Probe(source, isFinished || formats.isList(source), threads);
      if (source.isEncoded() || source.size() <= Fingerprints.SEGMENT) {
        probe.readFor(ledger);
      }
    }

    Layout layout() {
      if (layout == null) {
        layout = holdsCounts ? Layout.ofLines() : formats.layoutOf(input, inputs);
      }
      return layout;
    }
  }

  public Recognizer(
      Ledger ledger, Alike alike, Formats formats, List<Source> inputs, int longestRecord) {
    this.ledger = ledger;
    this.formats = formats;
    this.inputs = new ArrayList<>(inputs);
    this.longestRecord = longestRecord;
    matcher = new TraceMatcher(ledger, alike, notices);
  }

  public void takeAll(int threads) {
    List<Look> looks = new ArrayList<>();
    for (int input = 0; input < inputs.size(); input++) {
      String stamp = inputs.get(input).stamp();
      if (!ledger.keepsStamp(stamp)) {
        looks.add(new Look(input, stamp));
      }
    }
    known += inputs.size() - looks.size();
    looks.sort(Comparator.comparingInt(look -> matcher.rankOf(inputs.get(look.input))));
    for (int start = 0; start < looks.size(); start += ROUND) {
      List<Look> round = looks.subList(start, Math.min(looks.size(), start + ROUND));
      Parallel.forEach(round.size(), threads, at -> round.get(at).read(threads));
      for (Look look : round) {
        look.probe.readFor(ledger);
        inputs.set(look.input, look.probe.source.with(new Excerpt(0, look.probe.length())));
      }
      round.forEach(this::take);
      // A probe is large beside a trace.
      Collections.fill(round, null);
    }
  }

  private void take(Look look) {
    Probe probe = look.probe;
    TraceMatcher.Match match = matcher.match(probe, () -> look.layout().bodyStart());
    long end = match.isCopy() && match.earlier() == null ? probe.length() : takeRest(look, match);
    known += !news.containsKey(look.input) && (match.isCopy() || match.earlier() != null) ? 1 : 0;
    if (end < probe.prints.length) {
      String rest = Sizes.amount(probe.prints.length - end, "byte") + " of an unfinished record";
      String fate = ", which waits for its line end or for the file to be compressed";
      notices.add(probe.source.name() + " ends in " + rest + fate);
    } else if (end >= Probe.DISTINCTIVE || !match.isCopy() || matcher.stated == Alike.COPY) {
      // A short copy is looked at again, since it may turn out to be a log of its own.
      ledger.addStamp(look.stamp);
    }
  }

  /** Takes what follows the earlier trace, if there is one; returns where that ends. */
  private long takeRest(Look look, TraceMatcher.Match match) {
    Probe probe = look.probe;
    Trace earlier = match.earlier();
    long counted = earlier == null ? 0 : earlier.length();
    boolean endsInLine = earlier != null && earlier.endsInLine();
    int headerLines = earlier == null ? -1 : earlier.headerLines();
    long from =
        endsInLine && probe.length() > counted
            ? probe.nextLineStart(counted, longestRecord)
            : counted;
    if (from > counted + 1) {
      notices.add(
          probe.source.name()
              + " finishes a line that a packed copy had cut short; it stays counted as it was there");
    }
    long end = probe.length() > counted ? lastRecordEnd(look, from) : counted;
    // A header that stands alone is no record, and many files may have it.
    boolean isNews = end > counted && (earlier != null || end > look.layout().bodyStart());
    if (isNews) {
      headerLines = checkedHeaderLines(look, headerLines);
      endsInLine = look.isFinished && end > probe.prints.lastLineEnd;
      // Packed input is read to its very end, where it is checked.
      Excerpt rest = new Excerpt(from, look.isFinished ? Excerpt.WHOLE.to() : end);
      news.put(look.input, probe.source.with(rest));
      newBytes += end - from;
      grown += earlier == null ? 0 : 1;
    }
    Sighting owner = match.isCopy() ? earlier.file() : probe.file;
    Trace trace = earlier;
    if (isNews || earlier != null && !owner.equals(earlier.file())) {
      trace = probe.trace(end, endsInLine, headerLines, earlier, owner);
      ledger.replace(earlier, trace);
    }
    if (trace != null && !match.isCopy()) {
      matcher.taken.put(trace, probe.source);
    }
    return end;
  }

  /** A first line that stood alone may have passed for a record. */
  private static int checkedHeaderLines(Look look, int before) {
    Preamble preamble = look.layout().preamble();
    int now = preamble.lines() - preamble.comments();
    if (before >= 0 && before != now) {
      throw new Failure(
          "%s now has %s of titles and header, but was added with %s; if that was right, say so with --header, --no-header or --skip-lines, and if not, make the total again"
              .formatted(look.probe.source.name(), Sizes.amount(now, "line"), before));
    }
    return now;
  }

  private long lastRecordEnd(Look look, long from) {
    Probe probe = look.probe;
    Layout layout = look.layout();
    if (look.isFinished || !layout.spansLines() && probe.length() == probe.prints.lastLineEnd) {
      return probe.length();
    }
    long start = Math.min(probe.length(), Math.max(from, layout.bodyStart()));
    return probe.lastRecordEnd(start, layout, longestRecord);
  }
}
