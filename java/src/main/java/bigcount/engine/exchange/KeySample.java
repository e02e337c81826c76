package bigcount.engine.exchange;

import bigcount.base.Batch;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.NumberForm;
import bigcount.base.TextKeys;
import bigcount.engine.table.KeyEncoder;
import bigcount.engine.table.KeyHasher;
import bigcount.engine.table.Partitioning;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;

/** A fair sample of keys, those with the lowest hashes, to choose splitters from. */
public final class KeySample implements KeySink {
  private static final int KEYS_PER_PARTITION = 12;

  /** Few splitters need more of a key than this, and whole long keys would crowd the sample. */
  private static final int USUAL_KEY_START = 4096;

  private static final int RECENT = 64;

  private final long seed;
  private final KeyHasher hasher;
  private final int partitions;
  private final long mostBytes;
  private final TreeMap<Long, byte[]> byHash = new TreeMap<>();
  private final TextKeys text = new TextKeys(TextKeys.Form.PRINTED);

  /** Null if keys are sampled as they come. */
  public KeyEncoder encoder;

  /**
   * Whether a key is as likely to be chosen as it is frequent, since its rows cannot be added up.
   */
  private final boolean ofRecords;

  /**
   * Keys are cut to this length. Only a frequent key that is kept whole gets a range of its own.
   */
  int longestKey = USUAL_KEY_START;

  /** What all long keys so far start with; null before the first. */
  private byte[] startOfLongKeys;

  /** Only keys that start so are sampled, and only what follows is kept of them. */
  private byte[] skipped = {};

  /** How many keys have entered the sample. */
  public long taken;

  /** The share of new keys among about the last {@link #RECENT} that were offered. */
  public double novelty = 1;

  private long offered;
  private long threshold = Long.MAX_VALUE;
  private long bytes;

  public KeySample(int partitions, long mostBytes, long seed, boolean ofRecords) {
    this.ofRecords = ofRecords;
    this.seed = seed;
    this.partitions = partitions;
    this.mostBytes = mostBytes;
    hasher = new KeyHasher(seed);
  }

  /**
   * Samples what the source hands on, and returns ranges for it. If long keys start alike, few of
   * them fit the sample or can be told apart in it. The source is then asked again, and the keys
   * are sampled behind their shared start.
   */
  public Partitioning rangesOf(Consumer<KeySink> source) {
    source.accept(this);
    Partitioning first = Partitioning.byRanges(splitters(partitions), seed);
    if (startOfLongKeys == null || first.count() > partitions / 2 + 1) {
      return first;
    }
    skipped = startOfLongKeys;
    byHash.clear();
    threshold = Long.MAX_VALUE;
    bytes = 0;
    source.accept(this);
    Partitioning second = Partitioning.byRanges(skipped, splitters(partitions), seed);
    return second.count() > first.count() ? second : first;
  }

  @Override
  public KeyForm form() {
    return new KeyForm(NumberForm.SORTABLE, false, KeyForm.Fields.TUPLE, false);
  }

  @Override
  public void accept(Batch given) {
    Batch batch = text.of(encoder == null ? given : encoder.of(given));
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] != Batch.NONE) {
        take(batch.bytes, batch.from[row], batch.to[row]);
      }
    }
  }

  private void take(byte[] source, int from, int to) {
    if (to - from >= USUAL_KEY_START) {
      noteLongKey(source, from, to);
    }
    int start = from + skipped.length;
    if (start <= to && Arrays.equals(source, from, start, skipped, 0, skipped.length)) {
      offer(source, start, start + Math.min(to - start, longestKey));
    }
  }

  private void noteLongKey(byte[] source, int from, int to) {
    if (startOfLongKeys == null) {
      startOfLongKeys = Arrays.copyOfRange(source, from, to);
    }
    int shared = Arrays.mismatch(source, from, to, startOfLongKeys, 0, startOfLongKeys.length);
    if (shared >= 0 && shared < startOfLongKeys.length) {
      startOfLongKeys = Arrays.copyOf(startOfLongKeys, shared);
    }
  }

  private void offer(byte[] source, int from, int to) {
    long hash =
        ofRecords ? HashCommon.murmurHash3(++offered) : hasher.hash(source, from, to - from);
    boolean known = byHash.containsKey(hash);
    novelty += ((known ? 0 : 1) - novelty) / RECENT;
    if (hash >= threshold || known) {
      return;
    }
    byHash.put(hash, Arrays.copyOfRange(source, from, to));
    bytes += to - from;
    taken++;
    // Two keys are always kept: they are enough to split a partition.
    while (byHash.size() > 2
        && (bytes > mostBytes || byHash.size() > partitions * KEYS_PER_PARTITION)) {
      threshold = byHash.lastKey();
      bytes -= byHash.remove(threshold).length;
    }
  }

  /** Evenly spaced splitters, each cut to what sets it above the key before it. */
  public List<byte[]> splitters(int ranges) {
    List<byte[]> keys = new ArrayList<>(byHash.values());
    keys.sort(Arrays::compareUnsigned);
    int count = Math.min(ranges, keys.size());
    if (ofRecords) {
      return aroundFrequentKeys(keys, count);
    }
    List<byte[]> splitters = new ArrayList<>();
    for (int partition = 1; partition < count; partition++) {
      int index = (int) ((long) partition * keys.size() / count);
      byte[] first = keys.get(index);
      splitters.add(Arrays.copyOf(first, Arrays.mismatch(keys.get(index - 1), first) + 1));
    }
    return splitters;
  }

  /**
   * A key that is frequent gets a range of its own, from the key to the key and a zero byte. So
   * does the first that is chosen, which makes sure that cutting again comes to an end.
   */
  private static List<byte[]> aroundFrequentKeys(List<byte[]> keys, int count) {
    TreeSet<byte[]> splitters = new TreeSet<>(Arrays::compareUnsigned);
    for (int partition = 0; partition < count; partition++) {
      int index = (int) ((2L * partition + 1) * keys.size() / (2 * count));
      byte[] key = keys.get(index);
      splitters.add(key);
      if (partition == 0 || Arrays.equals(key, keys.get(index - 1))) {
        splitters.add(Arrays.copyOf(key, key.length + 1));
      }
    }
    return new ArrayList<>(splitters);
  }
}
