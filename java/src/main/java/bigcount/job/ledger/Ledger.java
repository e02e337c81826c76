package bigcount.job.ledger;

import bigcount.base.Failure;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.longs.LongSets;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What a count file remembers of its inputs. It is stored as a series of items, each behind a byte
 * that says its kind, so two ledgers become one by being joined. All is big-endian.
 */
public final class Ledger {
  /** A {@link Trace} of the third release. */
  private static final int OLD_TRACE = 1;

  /** The fingerprint (8 bytes) of a copy, which holds nothing more to count. */
  private static final int SPENT = 2;

  /** The hash (8 bytes) of the stamp of a file that holds nothing more to count. */
  private static final int STAMP = 3;

  private static final int TRACE = 4;

  /** In the order in which they last changed. */
  final Set<Trace> traces = new LinkedHashSet<>();

  private final LongSet storedStamps = new LongOpenHashSet();

  /** A stamp dies with any change to its file, so only those of the last run are kept. */
  private final LongSet stamps = new LongOpenHashSet();

  private final LongSet spent = new LongOpenHashSet();

  /** With these, an input takes the same few look-ups however many traces there are. */
  private final Long2ObjectMap<LongSet> lengthsByAnchor = new Long2ObjectOpenHashMap<>();

  private final Long2ObjectMap<List<Trace>> byEnd = new Long2ObjectOpenHashMap<>();
  private final Long2ObjectMap<Trace> latestByPrint = new Long2ObjectOpenHashMap<>();
  private boolean hasChanged;

  /** The bytes must have passed their checksum. */
  public Ledger(String fileName, byte[] stored) {
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(stored))) {
      for (int kind = in.read(); kind >= 0; kind = in.read()) {
        switch (kind) {
          case OLD_TRACE, TRACE -> replace(null, Trace.read(in, kind == OLD_TRACE));
          case SPENT -> spent.add(in.readLong());
          case STAMP -> storedStamps.add(in.readLong());
          default -> throw new IOException("its list of inputs needs a newer bigcount");
        }
      }
    } catch (IOException e) {
      throw Failure.cannot("add to " + fileName, e);
    }
    hasChanged = false;
  }

  public void write(Path temporary) {
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(temporary)))) {
      for (Trace trace : traces) {
        out.write(TRACE);
        trace.write(out);
      }
      for (int kind : new int[] {SPENT, STAMP}) {
        for (long number : (kind == SPENT ? spent : stamps).toLongArray()) {
          out.write(kind);
          out.writeLong(number);
        }
      }
    } catch (IOException e) {
      throw Failure.cannotWriteTemporary(temporary, e);
    }
  }

  /** Stamps only save a little time, and are no change. */
  public boolean hasChanged() {
    return hasChanged;
  }

  /** {@code earlier} is null for a new input. */
  void replace(Trace earlier, Trace trace) {
    hasChanged = true;
    if (traces.remove(earlier)) {
      byEnd.get(earlier.print()).remove(earlier);
    }
    traces.add(trace);
    byEnd.putIfAbsent(trace.print(), new ArrayList<>(1));
    byEnd.get(trace.print()).add(trace);
    lengthsByAnchor.putIfAbsent(trace.anchor(), new LongOpenHashSet(1));
    lengthsByAnchor.get(trace.anchor()).add(trace.length());
    for (long print : trace.prints()) {
      latestByPrint.put(print, trace);
    }
  }

  LongSet lengthsWithAnchor(long anchor) {
    return lengthsByAnchor.getOrDefault(anchor, LongSets.EMPTY_SET);
  }

  List<Trace> endingWith(long print) {
    return byEnd.getOrDefault(print, List.of());
  }

  /** Null if no trace has that fingerprint. */
  Trace latestWith(long print) {
    return latestByPrint.get(print);
  }

  boolean isSpent(long print) {
    return spent.contains(print);
  }

  void addSpent(long print) {
    hasChanged |= spent.add(print);
  }

  /**
   * Notes the stamp of an archive whose files of some names are now read, and says whether the last
   * run had it too.
   */
  public boolean renews(String stamp, List<String> includes) {
    String own = stamp.isEmpty() ? "" : stamp + includes;
    addStamp(own);
    return keepsStamp(own);
  }

  /** Whether the last run had the stamp. The next one will then have it too. */
  boolean keepsStamp(String stamp) {
    boolean known = storedStamps.contains(Fingerprints.HASH.hashCharsToLong(stamp));
    addStamp(known ? stamp : "");
    return known;
  }

  void addStamp(String stamp) {
    if (!stamp.isEmpty()) {
      stamps.add(Fingerprints.HASH.hashCharsToLong(stamp));
    }
  }
}
