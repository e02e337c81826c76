package bigcount.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.engine.exchange.Counts;
import bigcount.engine.table.BucketFilter;
import bigcount.engine.table.Partitioning;
import bigcount.engine.table.RareKeys;
import bigcount.engine.table.WorkerContext;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.CountFileWriter;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The leaders of a field or a stream, whose rare keys the workers store and do not count. */
class SetAsideTest {
  private record Sale(String key, BigDecimal amount) {
    @Override
    public String toString() {
      return key + "\t" + amount.toPlainString();
    }
  }

  /** Every third sale has one of a few keys, and the others are rare. */
  private static List<Sale> skewed(
      Choices luck, int count, String prefix, Supplier<BigDecimal> amounts) {
    return luck.list(
        count,
        () ->
            new Sale(
                prefix + (luck.oneIn(3) ? luck.size(12) : 100 + luck.below(50_000)),
                amounts.get()));
  }

  private static Stream<String> leaders(
      List<Sale> sales, int limit, Function<Sale, BigDecimal> weight) {
    Map<String, BigDecimal> totals = new TreeMap<>();
    sales.forEach(sale -> totals.merge(sale.key, weight.apply(sale), BigDecimal::add));
    return totals.entrySet().stream()
        .sorted(Map.Entry.<String, BigDecimal>comparingByValue().reversed())
        .limit(limit)
        .map(row -> row.getValue().stripTrailingZeros().toPlainString() + "\t" + row.getKey());
  }

  private static Supplier<BigDecimal> amounts(Choices luck) {
    int refunds = luck.size(100);
    int exponent = luck.oneIn(4) ? luck.below(80) - 40 : -2;
    return () -> BigDecimal.valueOf(luck.below(1000) * (luck.oneIn(refunds) ? -1L : 1), -exponent);
  }

  @Property(tries = 40)
  void lateLeadersAndRefundsCountInFull(@ForAll long seed) {
    Choices luck = new Choices(seed);
    Supplier<BigDecimal> amounts = amounts(luck);
    List<Sale> sales = new ArrayList<>();
    for (int stretch = luck.size(4); stretch > 0; stretch--) {
      String prefix = luck.pick("k", "k", "other", "1");
      sales.addAll(skewed(luck, 4000 + luck.below(12_000), prefix, amounts));
      // One large sale or refund, or many small ones, make or break a leader.
      String key = "k" + luck.size(1000);
      BigDecimal large = amounts.get().movePointRight(luck.below(5));
      sales.add(new Sale(key, luck.oneIn(2) ? large : large.negate()));
      sales.addAll(luck.list(luck.size(3000), () -> new Sale(key, amounts.get())));
    }
    if (luck.oneIn(2)) {
      // The first sale is always counted, and seems to lead until the very last row.
      BigDecimal cancelled = amounts.get().abs().movePointRight(6);
      sales.add(0, new Sale("cancelled", cancelled));
      sales.add(new Sale("cancelled", cancelled.negate()));
    }
    int limit = luck.size(12);
    try (InProcess bigcount = new InProcess().limit(1 + luck.below(3), 80_000L << luck.below(4))) {
      bigcount.spreadOver(luck.size(50));
      String file = bigcount.writeLines("sales", sales);
      String command = "top --tsv --no-header  -f 1 -n " + limit;
      String cut = " --split ranges --chunk-size " + sales.size() * 16 / luck.size(4);
      InProcess.Run counted =
          luck.oneIn(2)
              ? bigcount.run(command + cut, file)
              : bigcount.run(command, bigcount.pipe(Plain.lines(sales.stream())));
      Plain.assertSameText(
          Plain.lines(leaders(sales, limit, sale -> BigDecimal.ONE)), counted.out(), command);
      assertEquals(1, counted.passes());
      Plain.assertSameText(
          Plain.lines(leaders(sales, limit, Sale::amount)),
          bigcount.output(command + " --decimal . --sum 2" + cut, file),
          command + " --decimal . --sum 2" + cut);
    }
  }

  @Test
  void aKeyThatBecomesFrequentIsNoLongerSetAside(@TempDir Path folder) {
    List<Chain> chains =
        CountFileWriter.write(
            folder.resolve("part"),
            writer -> {
              Partitioning partitioning = Partitioning.byHash(1, 1);
              KeySink filter =
                  new BucketFilter(
                      new WorkerContext(
                          writer,
                          partitioning,
                          Sizes.MB,
                          new long[0],
                          null,
                          null,
                          RareKeys.SET_ASIDE,
                          null,
                          null),
                      3);
              Batch batch = new Batch();
              ByteBuilder keys = new ByteBuilder(0);
              List<Sale> early = skewed(new Choices(1), 20_000, "k", () -> BigDecimal.ONE);
              for (int row = 0; row < 1_000_000; row++) {
                int start = keys.size();
                batch.addText(
                    keys.add(row < early.size() ? early.get(row).key : "late"), start, 1, filter);
              }
              batch.flushTo(filter);
              filter.finish();
            });
    long setAside = Counts.rows(new Counts(chains, List.of()).of(BlockType.SET_ASIDE).left());
    assertTrue(setAside > 10_000 && setAside < 100_000, setAside + " rows were set aside");
  }
}
