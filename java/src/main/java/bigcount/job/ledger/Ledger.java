package bigcount.job.ledger;

import bigcount.base.Failure;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What a count file remembers of its inputs. It is stored as a series of items, each behind a byte
 * that says its kind, so two ledgers become one by being joined. All is big-endian.
 */
public final class Ledger {
  /** A {@link Trace}, as that writes itself. */
  private static final int TRACE = 1;

  /** The fingerprint (8 bytes) of a whole file or content that holds nothing more to count. */
  private static final int SPENT = 2;

  /** The hash (8 bytes) of the {@link Source#stamp} of such a file. */
  private static final int STAMP = 3;

  /** So many traces keep all their places. */
  private static final int RECENT = 32;

  /** In the order in which they last grew. A trace is equal only to itself, as its arrays are. */
  private final Set<Trace> older = new LinkedHashSet<>();

  private final Deque<Trace> recent = new ArrayDeque<>();
  private final Long2ObjectMap<List<Trace>> byAnchor = new Long2ObjectOpenHashMap<>();

  /** For each of the first lines' fingerprints, the last trace that had it. */
  private final Long2ObjectMap<Trace> byStart = new Long2ObjectOpenHashMap<>();

  private final LongSet spent = new LongOpenHashSet();
  private final LongSet oldStamps = new LongOpenHashSet();

  /** A stamp dies with any change to its file, so only those of the last run are kept. */
  private final LongSet stamps = new LongOpenHashSet();

  private boolean hasLearnt;

  /** The bytes must have passed their checksum. */
  public Ledger(String fileName, byte[] stored) {
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(stored))) {
      for (int kind = in.read(); kind >= 0; kind = in.read()) {
        switch (kind) {
          case TRACE -> add(Trace.read(in));
          case SPENT -> spent.add(in.readLong());
          case STAMP -> oldStamps.add(in.readLong());
          default -> throw new IOException("its list of inputs needs a newer bigcount");
        }
      }
    } catch (IOException e) {
      throw Failure.cannot("add to " + fileName, e);
    }
    hasLearnt = false;
  }

  public byte[] toBytes() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      write(older, out);
      write(recent, out);
      write(SPENT, spent, out);
      write(STAMP, stamps, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static void write(Iterable<Trace> traces, DataOutputStream out) throws IOException {
    for (Trace trace : traces) {
      out.write(TRACE);
      trace.write(out);
    }
  }

  private static void write(int kind, LongSet numbers, DataOutputStream out) throws IOException {
    for (long number : numbers.toLongArray()) {
      out.write(kind);
      out.writeLong(number);
    }
  }

  /** Whether it knows more than was stored. Stamps only save a little time, and do not count. */
  public boolean hasLearnt() {
    return hasLearnt;
  }

  void add(Trace trace) {
    hasLearnt = true;
    recent.add(trace);
    index(trace);
    if (recent.size() > RECENT) {
      Trace oldest = recent.getFirst();
      Trace thin = oldest.thinned();
      remove(oldest);
      older.add(thin);
      index(thin);
    }
  }

  private void index(Trace trace) {
    if (!byAnchor.containsKey(trace.anchor())) {
      byAnchor.put(trace.anchor(), new ArrayList<>(1));
    }
    byAnchor.get(trace.anchor()).add(trace);
    for (int index = 0; trace.anchor() != 0 && trace.prints()[index] != trace.anchor(); index++) {
      byStart.put(trace.prints()[index], trace);
    }
  }

  void remove(Trace trace) {
    older.remove(trace);
    recent.remove(trace);
    byAnchor.get(trace.anchor()).remove(trace);
  }

  /** The traces whose first lines do not rule out that they have to do with the input. */
  List<Trace> candidates(Probe input) {
    List<Trace> found = new ArrayList<>(byAnchor.getOrDefault(0, List.of()));

    for (long print : input.firstLinePrints) {
      found.addAll(byAnchor.getOrDefault(print, List.of()));
    }
    // A short input may be a start of content whose anchor lies behind its own end.
    if (input.firstLinePrints.length < Probe.FIRST_LINES && byStart.containsKey(input.anchor())) {
      found.add(byStart.get(input.anchor()));
    }
    return found;
  }

  boolean isSpent(long print) {
    return spent.contains(print);
  }

  void addSpent(long print) {
    hasLearnt |= spent.add(print);
  }

  boolean hasStamp(String stamp) {
    return !stamp.isEmpty() && oldStamps.contains(Fingerprints.ofWords(stamp));
  }

  void addStamp(String stamp) {
    if (!stamp.isEmpty()) {
      stamps.add(Fingerprints.ofWords(stamp));
    }
  }
}
