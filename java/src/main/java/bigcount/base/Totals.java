package bigcount.base;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What became of the records read. Each record falls under exactly one outcome. */
public final class Totals {
  /** The fate of a record. Count files store these names. */
  public enum Outcome {
    COUNTED,
    FILTERED,
    BLANK,
    HEADER,
    COMMENT,
    /** A line that a server wrote about itself. */
    NOTICE,
    /** The record has no such field. */
    LACKING,
    /** The field holds a mark for "no value". */
    MISSING,
    BAD
  }

  /** Starts the properties that hold the {@link #readings}. */
  public static final String READINGS = "readings.";

  private static final Outcome[] OUTCOMES = Outcome.values();

  /** The bits of {@link #sawSeparators}. */
  public static final int COMMAS = 1;

  public static final int SEMICOLONS = 2;

  public final FieldNotes fields = new FieldNotes();

  /** What the merge must know of how fields were read, such as what each count file remembers. */
  public final Map<String, String> readings = new HashMap<>();

  /** What the user should know of a command's answer, even without --stats. */
  public final List<String> remarks = new ArrayList<>();

  /** A command that writes records says here, for --stats, how many it wrote and dropped. */
  public String output = "";

  /** Of the rows that count as {@link Outcome#HEADER}, those that stood among the data. */
  public long repeatedHeaders;

  /** The size of all that was read. */
  public long bytes;

  private final long[] records = new long[OUTCOMES.length];

  private int listSeparators;

  public void add(Outcome outcome, long count) {
    records[outcome.ordinal()] += count;
    if (records[outcome.ordinal()] < 0) {
      throw new Failure("the counts add up to more than the limit of " + Long.MAX_VALUE);
    }
  }

  public long get(Outcome outcome) {
    return records[outcome.ordinal()];
  }

  public long read() {
    long sum = 0;
    for (long count : records) {
      sum += count;
    }
    return sum;
  }

  /** The records that passed the filters, and lack a field or have no value in it. */
  public long keyless() {
    return get(Outcome.LACKING) + get(Outcome.MISSING);
  }

  /** Empty unless there were records and the filters dropped them all. */
  public String noneLeft() {
    long filtered = get(Outcome.FILTERED);
    boolean all = filtered > 0 && get(Outcome.COUNTED) + keyless() == 0;
    return all ? "0 of " + filtered + " records passed the filters" : "";
  }

  /** Notes what separates a list. No one worker may see both kinds, so the totals carry this. */
  public void sawSeparators(int kinds) {
    listSeparators |= kinds & (COMMAS | SEMICOLONS);
    if (listSeparators == (COMMAS | SEMICOLONS)) {
      throw new Failure(
          "the list mixes commas and semicolons, so 1,5 may be one value or two;"
              + " name the separator with -d ';' or -d ,");
    }
  }

  public void add(Totals other) {
    Map<String, String> properties = new HashMap<>();
    other.store(properties);
    add(properties);
  }

  public void store(Map<String, String> properties) {
    for (Outcome outcome : OUTCOMES) {
      properties.put(property(outcome), Long.toString(get(outcome)));
    }
    fields.store(properties);
    for (Map.Entry<String, String> reading : readings.entrySet()) {
      properties.put(READINGS + reading.getKey(), reading.getValue());
    }
    properties.put("bytes", Long.toString(bytes));
    properties.put("repeated-headers", Long.toString(repeatedHeaders));
    properties.put("separators", Integer.toString(listSeparators));
  }

  /** Adds totals that were stored. */
  public void add(Map<String, String> properties) {
    for (Outcome outcome : OUTCOMES) {
      add(outcome, Long.parseLong(properties.get(property(outcome))));
    }
    fields.add(properties);
    for (String name : properties.keySet()) {
      if (name.startsWith(READINGS)) {
        readings.put(name.substring(READINGS.length()), properties.get(name));
      }
    }
    bytes += Long.parseLong(properties.get("bytes"));
    repeatedHeaders += Long.parseLong(properties.getOrDefault("repeated-headers", "0"));
    sawSeparators(Integer.parseInt(properties.get("separators")));
  }

  private static String property(Outcome outcome) {
    return "records." + outcome.name().toLowerCase(Locale.ROOT);
  }
}
