package bigcount.command;

import static org.junit.jupiter.api.Assertions.assertEquals;

import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Every counting command against the plain answer, under budgets that force spills and splits. */
class CountingTest {
  private static final int KEYS = 12_000;

  private static Stream<String> withCount(Map<String, Long> counts, LongPredicate wanted) {
    return counts.keySet().stream().filter(key -> wanted.test(counts.get(key)));
  }

  @Property(tries = 80)
  void countTopAndMode(@ForAll KeyDistribution shape, @ForAll long seed) {
    try (Trial trial = Trial.of(shape, seed, KEYS)) {
      List<String> table = Plain.byCount(trial.counts);
      trial.assertPrints(table.stream(), "count");
      int limit = trial.luck.size(2 * table.size());
      trial.assertPrints(table.stream().limit(limit), "top -n " + limit);
      String highest = Collections.max(trial.counts.values()) + "\t";
      trial.assertPrints(table.stream().filter(row -> row.startsWith(highest)), "mode");
      trial.assertPrints(Stream.of(table.size()), "distinct");
      int few = trial.luck.size(5);
      trial.assertPrints(table.stream().limit(few), "top -n " + few);
      String repeated = trial.run("uniq --repeated --order none").out();
      trial.assertText(
          withCount(trial.counts, times -> times > 1).sorted(),
          Plain.lines(repeated.lines().sorted()),
          "uniq --repeated --order none");
      Stream<String> unordered = Stream.of(trial.run("count --order none").out().split("\n"));
      trial.assertText(table.stream().sorted(), Plain.lines(unordered.sorted()), "--order none");
    }
  }

  @Property(tries = 30)
  void fewKeysThatDifferOnlyInTheirLengthOrLastByteStayApart(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String filler = luck.pick("k", "\0");
    List<String> keys =
        luck.list(20_000, () -> "k" + filler.repeat(luck.below(20)) + luck.pick("", "\1", "\20"));
    try (InProcess bigcount = new InProcess()) {
      String file = bigcount.writeLines("keys", keys);
      Plain.assertSameText(
          Plain.table(keys), bigcount.output("count --lines --encoding latin1", file), "count");
    }
  }

  @Property(tries = 64)
  void uniqAndSort(@ForAll KeyDistribution shape, @ForAll long seed) {
    try (Trial trial = Trial.of(shape, seed, KEYS)) {
      trial.assertPrints(trial.counts.entrySet().stream().map(Plain::row), "count --order key");
      switch (trial.luck.below(3)) {
        case 0 -> trial.assertPrints(withCount(trial.counts, times -> times == 1), "uniq --once");
        case 1 ->
            trial.assertPrints(withCount(trial.counts, times -> times > 1), "uniq --repeated");
        default ->
            trial.assertPrints(withCount(trial.counts, times -> times == 2), "uniq --times 2");
      }
      Comparator<String> asWritten =
          trial.numeric ? trial.order().thenComparing(Comparator.naturalOrder()) : trial.order();
      trial.assertPrints(trial.lines.stream().sorted(asWritten), "sort");
      trial.assertPrints(trial.lines.stream().sorted(asWritten.reversed()), "sort -r");
    }
  }

  @Property(tries = 64)
  void commonAndDiff(@ForAll KeyDistribution shape, @ForAll long seed) {
    try (Trial trial = Trial.of(shape, seed, KEYS)) {
      List<String> lines = trial.otherLines().subList(0, trial.luck.below(trial.lines.size() + 1));
      String other = trial.bigcount.writeLines("other", lines);
      TreeMap<String, Long> right = Plain.counts(trial.keysOf(lines), trial.order());
      TreeMap<String, Long> left = trial.counts;
      trial.assertPrints(
          left.keySet().stream().filter(right::containsKey), "common", trial.file, other);
      trial.assertPrints(
          left.keySet().stream().filter(key -> !right.containsKey(key)), "diff", trial.file, other);
      trial.assertPrints(
          right.keySet().stream().filter(key -> !left.containsKey(key)), "diff", other, trial.file);
    }
  }

  @Property(tries = 48)
  void savedCountsAndTablesStandForTheirInput(@ForAll KeyDistribution shape, @ForAll long seed) {
    try (Trial trial = Trial.of(shape, seed, KEYS)) {
      String saved = trial.bigcount.path("saved");
      trial.run("count --save " + saved);
      List<String> lines = trial.otherLines();
      String raw = trial.bigcount.writeLines("raw", lines);
      String table = trial.bigcount.write("table", trial.run("count --format uniq", raw).out());
      List<String> keys = new ArrayList<>(trial.keys);
      keys.addAll(trial.keysOf(lines));
      List<String> sum = Plain.byCount(Plain.counts(keys, trial.order()));
      trial.assertPrints(sum.stream(), "count", saved, raw);
      trial.assertPrints(sum.stream(), "merge", table, saved);
    }
  }

  @Property(tries = 32)
  void shardsKeepEveryLineInOrderAndEachKeyTogether(
      @ForAll KeyDistribution shape, @ForAll long seed) {
    try (Trial trial = Trial.of(shape, seed, KEYS)) {
      int count = trial.luck.size(12);
      trial.run("shard -n " + count + " -o " + trial.bigcount.path("shards"));
      List<String> shards =
          IntStream.range(0, count)
              .mapToObj(shard -> trial.bigcount.read("shards/shard-%05d".formatted(shard)))
              .toList();
      Map<String, Integer> homes = new HashMap<>();
      for (int shard = 0; shard < count; shard++) {
        for (String key : trial.keysOf(shards.get(shard).lines().toList())) {
          homes.put(key, shard);
        }
      }
      assertEquals(trial.counts.size(), homes.size());
      for (int shard = 0; shard < count; shard++) {
        int wanted = shard;
        trial.assertText(
            IntStream.range(0, trial.keys.size())
                .filter(line -> homes.get(trial.keys.get(line)) == wanted)
                .mapToObj(trial.lines::get),
            shards.get(shard),
            "shard " + shard);
      }
    }
  }
}
