package bigcount.engine.exchange;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.engine.table.Partitioner;
import bigcount.engine.table.Partitioning;
import bigcount.support.Choices;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Each cut of a partition takes another copy of it on disk, so one cut must be enough. */
class KeySampleTest {
  private static final int PARTITIONS = 16;
  private static final int KEYS = 300;

  @Property(tries = 30)
  void longKeysThatStartAlikeAreCutEvenlyAndInOrder(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String start = "m".repeat(20_000 + luck.below(9));
    List<String> keys = new ArrayList<>(luck.list(KEYS, () -> start + luck.digits(9)));
    keys.addAll(luck.list(luck.below(4), () -> luck.pick("", "a", "mm", "mmz", "z")));
    keys.sort(null);
    boolean ofRecords = luck.oneIn(2);
    KeySample sample = new KeySample(PARTITIONS, 32 * Sizes.KB, seed, ofRecords);
    sample.longestKey = ofRecords ? Integer.MAX_VALUE : sample.longestKey;
    Partitioning ranges = sample.rangesOf(sink -> feed(keys, sink));

    Partitioner partitioner = new Partitioner(ranges);
    int[] found = new int[1];
    List<Integer> places = new ArrayList<>();
    feed(
        keys,
        batch -> {
          for (int row = 0; row < batch.size; row++) {
            partitioner.place(batch, new int[] {row}, null, 1, found);
            places.add(found[0]);
          }
        });
    assertEquals(places.stream().sorted().toList(), places);
    for (int place : places) {
      assertTrue(places.lastIndexOf(place) - places.indexOf(place) < KEYS / 4, places::toString);
    }
  }

  private static void feed(List<String> keys, KeySink sink) {
    Batch batch = new Batch();
    ByteBuilder bytes = new ByteBuilder(0);
    for (String key : keys) {
      int start = bytes.size();
      batch.addText(bytes.add(key), start, 1, sink);
    }
    batch.flushTo(sink);
  }
}
