package bigcount.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import bigcount.base.Sizes;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Sums, groups and statistics against BigDecimal in memory, under budgets that force spills. */
class GroupsTest {
  private record Sale(String shop, String item, String price) {
    BigDecimal value() {
      return new BigDecimal(price);
    }
  }

  /** A table of sales, read with a random cut, number of threads and memory budget. */
  private static final class Sales implements AutoCloseable {
    final Choices luck;
    final List<Sale> all;
    final InProcess bigcount = new InProcess();
    final String file;
    final String cut;

    Sales(long seed) {
      luck = new Choices(seed);
      int count = luck.oneIn(4) ? luck.size(50) : 1 + luck.below(6000);
      int shops = luck.oneIn(3) ? 1 : luck.size(2 * count);
      int items = luck.size(count);
      int prices = luck.below(6);
      all = luck.list(count, () -> new Sale(name(shops), name(items), price(prices)));
      file =
          bigcount.writeLines(
              "sales",
              all.stream().map(sale -> sale.shop + "," + sale.item + "," + sale.price).toList());
      bigcount.limit(1 + luck.below(3), luck.oneIn(6) ? 32 * Sizes.MB : 32_000L << luck.below(5));
      bigcount.spreadOver(luck.size(100));
      cut = " -d , --chunk-size " + (1 + 20 * count / luck.size(20));
    }

    /** Names that begin one another, with the bytes that end and escape a tuple's fields. */
    private String name(int different) {
      int number = luck.size(different);
      return number % 7 == 3
          ? Integer.toString(number)
          : "k" + number / 5 + List.of("", " ", "\0", "\1", "\1\2").get(number % 5);
    }

    private String price(int kind) {
      return switch (kind) {
        case 0 -> Integer.toString(luck.below(5) - 2);
        case 1 -> luck.pick("", "-") + luck.size(100_000) + "." + luck.digits(luck.below(4));
        case 2 -> luck.pick("", "-") + "922337203685477580" + luck.below(3);
        case 3 ->
            luck.pick("", "-")
                + luck.digits(luck.size(30))
                + "."
                + luck.digits(luck.below(25))
                + luck.pick("", "", "e-7");
        case 4 -> Integer.toString(luck.size(1_000_000_000));
        default -> price(luck.oneIn(20) ? 2 + luck.below(2) : luck.below(2));
      };
    }

    Map<String, List<Sale>> byShop(boolean grouped) {
      return all.stream()
          .collect(
              Collectors.groupingBy(
                  sale -> grouped ? sale.shop : "", TreeMap::new, Collectors.toList()));
    }

    void assertPrints(Stream<String> rows, String command, String... files) {
      Plain.assertSameText(Plain.lines(rows), bigcount.output(command, files), command);
    }

    @Override
    public void close() {
      bigcount.close();
    }
  }

  private static String plain(BigDecimal value) {
    return value.stripTrailingZeros().toPlainString();
  }

  private static List<Map.Entry<String, BigDecimal>> ranked(List<Sale> sales, boolean summed) {
    Map<String, BigDecimal> weights = new TreeMap<>();
    sales.forEach(
        sale -> weights.merge(sale.item, summed ? sale.value() : BigDecimal.ONE, BigDecimal::add));
    return weights.entrySet().stream()
        .sorted((a, b) -> b.getValue().compareTo(a.getValue()))
        .toList();
  }

  private static Stream<String> heads(
      Sales sales,
      boolean grouped,
      boolean summed,
      UnaryOperator<List<Map.Entry<String, BigDecimal>>> head) {
    return sales.byShop(grouped).entrySet().stream()
        .flatMap(
            shop ->
                head.apply(ranked(shop.getValue(), summed)).stream()
                    .map(
                        row ->
                            (grouped ? shop.getKey() + "\t" : "")
                                + plain(row.getValue())
                                + "\t"
                                + row.getKey()));
  }

  @Property(tries = 60)
  void countTopAndMode(@ForAll long seed) {
    try (Sales sales = new Sales(seed)) {
      boolean summed = !sales.luck.oneIn(3);
      boolean grouped = !summed || sales.luck.oneIn(2);
      String keys = " -f 2" + (grouped ? " --by 1" : "") + (summed ? " --sum 3" : "") + sales.cut;
      int limit = sales.luck.size(sales.luck.oneIn(2) ? 4 : 4000);
      sales.assertPrints(heads(sales, grouped, summed, rows -> rows), "count" + keys, sales.file);
      sales.assertPrints(
          heads(sales, grouped, summed, rows -> rows.stream().limit(limit).toList()),
          "top -n " + limit + keys,
          sales.file);
      sales.assertPrints(
          heads(
              sales,
              grouped,
              summed,
              rows ->
                  rows.stream()
                      .filter(row -> row.getValue().compareTo(rows.get(0).getValue()) == 0)
                      .toList()),
          "mode" + keys,
          sales.file);
      sales.assertPrints(
          heads(
              sales,
              grouped,
              summed,
              rows -> rows.stream().sorted(Map.Entry.comparingByKey()).toList()),
          "count --order key" + keys,
          sales.file);
      String saved = sales.bigcount.path("saved");
      sales.bigcount.run("count --save " + saved + keys, sales.file);
      sales.assertPrints(
          heads(
              sales,
              grouped,
              summed,
              rows ->
                  rows.stream()
                      .map(row -> Map.entry(row.getKey(), row.getValue().add(row.getValue())))
                      .toList()),
          "merge",
          saved,
          saved);
    }
  }

  static BigDecimal quantile(List<BigDecimal> sorted, String fraction) {
    BigDecimal place = new BigDecimal(fraction).multiply(BigDecimal.valueOf(sorted.size() - 1));
    BigDecimal lower = sorted.get(place.intValue());
    BigDecimal upper = sorted.get(Math.min(place.intValue() + 1, sorted.size() - 1));
    return lower.add(upper.subtract(lower).multiply(place.remainder(BigDecimal.ONE)));
  }

  private static List<BigDecimal> sorted(List<Sale> sales) {
    return sales.stream().map(Sale::value).sorted().toList();
  }

  @Property(tries = 50)
  void distinctAndQuantiles(@ForAll long seed) {
    try (Sales sales = new Sales(seed)) {
      Set<Map.Entry<String, List<Sale>>> shops = sales.byShop(true).entrySet();
      sales.assertPrints(
          shops.stream().map(shop -> shop.getKey() + "\t" + ranked(shop.getValue(), false).size()),
          "distinct -f 2 --by 1" + sales.cut,
          sales.file);
      sales.assertPrints(
          shops.stream()
              .flatMap(
                  shop ->
                      Stream.of("0.9", "0", "0.333")
                          .map(
                              share ->
                                  shop.getKey()
                                      + "\t"
                                      + share
                                      + "\t"
                                      + plain(quantile(sorted(shop.getValue()), share)))),
          "quantile -q 0.9,0,0.333 -f 3 --by 1" + sales.cut,
          sales.file);
      sales.assertPrints(
          shops.stream()
              .flatMap(
                  shop ->
                      shop.getValue().stream()
                          .collect(
                              Collectors.groupingBy(Sale::item, TreeMap::new, Collectors.toList()))
                          .entrySet()
                          .stream()
                          .map(
                              item ->
                                  shop.getKey()
                                      + "\t"
                                      + item.getKey()
                                      + "\t"
                                      + plain(quantile(sorted(item.getValue()), "0.5")))),
          "median -f 3 --by 1,2" + sales.cut,
          sales.file);
      String saved = sales.bigcount.path("saved");
      sales.bigcount.run("count -f 3 --by 1 --save " + saved + sales.cut, sales.file);
      sales.assertPrints(
          shops.stream()
              .map(shop -> shop.getKey() + "\t" + plain(quantile(sorted(shop.getValue()), "0.5"))),
          "median",
          saved);
    }
  }

  @Property(tries = 50)
  void statistics(@ForAll long seed) {
    try (Sales sales = new Sales(seed)) {
      boolean grouped = sales.luck.oneIn(2);
      Iterator<String> lines =
          List.of(
                  sales
                      .bigcount
                      .output("stats -f 3" + (grouped ? " --by 1" : "") + sales.cut, sales.file)
                      .split("\n"))
              .iterator();
      assertEquals(
          (grouped ? "1\t" : "") + "count\tsum\tmin\tmean\tmedian\tp90\tp99\tmax", lines.next());
      sales
          .byShop(grouped)
          .forEach(
              (shop, some) -> {
                List<BigDecimal> values = sorted(some);
                BigDecimal sum = values.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
                List<String> figures =
                    new ArrayList<>(
                        List.of(
                            lines.next().substring(grouped ? shop.length() + 1 : 0).split("\t")));
                String mean =
                    sum.divide(BigDecimal.valueOf(values.size()), new MathContext(200)).toString();
                assertEquals(Double.parseDouble(mean), Double.parseDouble(figures.remove(3)));
                Stream<BigDecimal> ranks =
                    Stream.of("0", "0.5", "0.9", "0.99", "1").map(share -> quantile(values, share));
                assertEquals(
                    Stream.concat(Stream.of(BigDecimal.valueOf(values.size()), sum), ranks)
                        .map(GroupsTest::plain)
                        .toList(),
                    figures);
              });
      assertFalse(lines.hasNext());
    }
  }
}
