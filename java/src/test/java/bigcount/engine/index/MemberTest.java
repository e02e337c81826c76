package bigcount.engine.index;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.roaringbitmap.RoaringBitmap;

class MemberTest {
  /** Dense, sparse and 64-bit integers and addresses, so that every kind of segment is written. */
  private static String key(Choices luck, int kind, int count) {
    return switch (kind) {
      case 0 -> Integer.toString(luck.below(2 * count) - count);
      case 1 -> Long.toString(luck.anyLong() >>> 32);
      case 2 -> Long.toString(luck.anyLong() >> luck.below(64));
      case 3 -> Long.toString(Long.MAX_VALUE + luck.below(count + 1) - count / 2);
      case 4 -> luck.pick("0", "10", "255") + ".0." + luck.below(256) + "." + luck.below(256);
      default -> key(luck, luck.below(5), count);
    };
  }

  private static InProcess underAnyBudget(Choices luck) {
    // The smaller budgets cache next to nothing of an index.
    return new InProcess().limit(1 + luck.below(3), 16_000L << 3 * luck.below(5));
  }

  @Property(tries = 50)
  void anExactIndexAnswersAsASetDoes(@ForAll long seed) {
    Choices luck = new Choices(seed);
    int kind = luck.below(7);
    int count = luck.size(40_000);
    List<String> members = luck.list(count - 1, () -> key(luck, kind, count));
    List<String> asked = luck.list(count, () -> key(luck, luck.oneIn(2) ? kind : 5, count));
    asked.addAll(members.subList(0, count / 2));
    asked.addAll(List.of("word", "007", "1.5", "10.0.0.01", "10.0.0", "256.0.0.1", "167772161"));
    try (InProcess bigcount = underAnyBudget(luck)) {
      assertActsAsASet(bigcount, members, asked);
    }
  }

  @Example
  void aRangeTooLargeForOneSegmentIsSplit() {
    List<String> members = IntStream.range(0, 300_000).mapToObj(n -> "" + (n + n / 5)).toList();
    List<String> asked = IntStream.range(-9, 370_000).mapToObj(n -> "" + n).toList();
    try (InProcess bigcount = new InProcess()) {
      assertActsAsASet(bigcount, members, asked);
    }
  }

  private static void assertActsAsASet(
      InProcess bigcount, List<String> members, List<String> asked) {
    String index = bigcount.path("index");
    String cut = " --chunk-size " + (10 + 3 * asked.size());
    bigcount.run("index" + cut, "-o", index, bigcount.writeLines("members", members));
    String file = bigcount.writeLines("asked", asked);
    Set<String> set = new HashSet<>(members);
    Plain.assertSameText(
        Plain.lines(asked.stream().filter(set::contains)),
        bigcount.output("member" + cut, index, file),
        "member");
    Plain.assertSameText(
        Plain.lines(asked.stream().filter(key -> !set.contains(key))),
        bigcount.output("member -v", index, file),
        "member -v");
  }

  @Property(tries = 30)
  void aBloomFilterNeverMissesAMember(@ForAll long seed) {
    Choices luck = new Choices(seed);
    int count = luck.size(40_000);
    List<String> members =
        luck.list(count, () -> key(luck, 5, count) + luck.pick("", "", "\0", "x"));
    try (InProcess bigcount = underAnyBudget(luck)) {
      String file = bigcount.writeLines("members", members);
      String index = bigcount.path("index");
      bigcount.run("index --bloom --chunk-size " + (1 + 3 * count), "-o", index, file);
      Plain.assertSameText(
          Plain.lines(members.stream()), bigcount.output("member", index, file), "");
    }
  }

  @Example
  void theFalsePositiveRateIsTheOneAskedFor() {
    int others = 3_000_000;
    try (InProcess bigcount = new InProcess().limit(2, 32 * Sizes.MB)) {
      String members =
          bigcount.writeLines("members", IntStream.range(1, 200_000).mapToObj(n -> -n).toList());
      String asked = bigcount.writeLines("asked", IntStream.range(0, others).boxed().toList());
      for (String rate : List.of("0.01", "0.0001")) {
        bigcount.run("index --bloom --fp " + rate, "-o", bigcount.path("index"), members);
        long matches = bigcount.output("member", bigcount.path("index"), asked).lines().count();
        double ratio = matches / (others * Double.parseDouble(rate));
        assertTrue(ratio > 1 / 1.3 && ratio < 1.3, matches + " false matches at " + rate);
      }
    }
  }

  @Property(tries = 30)
  void rangesHoldTheirAddressesAndNoOthers(@ForAll long seed) {
    Choices luck = new Choices(seed);
    List<String> list = new ArrayList<>(List.of("# a list", "; of ranges"));
    List<Long> asked = new ArrayList<>();
    RoaringBitmap expected = new RoaringBitmap();
    int shortestPrefix = luck.below(33);
    int spread = 32 + luck.below(20);
    for (int left = luck.size(3000); left > 0; left--) {
      int prefix = shortestPrefix + luck.below(33 - shortestPrefix);
      long address = luck.anyLong() >>> spread ^ (luck.oneIn(2) ? 0xFFFFFFFFL : 0);
      long size = 1L << 32 - prefix;
      long first = address / size * size;
      list.add(dotted(address) + "/" + prefix + luck.pick("", "", " ; SBL1", "\t# x", "#x"));
      if (!expected.contains(first, first + size)) {
        expected.add(first, first + size);
      }
      asked.addAll(List.of(first - 1, first, address, first + size - 1, first + size));
    }
    try (InProcess bigcount = underAnyBudget(luck)) {
      String index = bigcount.path("index");
      bigcount.run("index --chunk-size 9000", "-o", index, bigcount.writeLines("list", list));
      String file = bigcount.writeLines("asked", asked.stream().map(MemberTest::dotted).toList());
      Plain.assertSameText(
          Plain.lines(
              asked.stream().filter(a -> expected.contains(a.intValue())).map(MemberTest::dotted)),
          bigcount.output("member", index, file),
          "member");
    }
  }

  private static String dotted(long address) {
    return (address >> 24 & 255)
        + "."
        + (address >> 16 & 255)
        + "."
        + (address >> 8 & 255)
        + "."
        + (address & 255);
  }

  @Example
  void addressesTooManyForOneSegmentAreSplit() {
    List<String> members = IntStream.range(0, 140_000).mapToObj(n -> dotted(2 * n)).toList();
    List<String> asked = IntStream.range(250_000, 290_000).mapToObj(n -> dotted(n)).toList();
    try (InProcess bigcount = new InProcess()) {
      assertActsAsASet(bigcount, members, asked);
    }
  }

  @Example
  void anIndexFarLargerThanMemoryAnswersTheSame() {
    Choices luck = new Choices(1);
    List<String> members = luck.list(30_000, () -> key(luck, luck.oneIn(2) ? 2 : 4, 0));
    List<String> asked = luck.list(30_000, () -> key(luck, 5, 100));
    asked.addAll(members.subList(0, 9_000));
    try (InProcess bigcount = new InProcess().limit(1, 32_000)) {
      assertActsAsASet(bigcount, members, asked);
    }
  }

  @Example
  void aReplacedIndexIsRefused() {
    try (InProcess bigcount = new InProcess()) {
      Path path = Path.of(bigcount.path("index"));
      bigcount.run("index", "-o", path.toString(), bigcount.write("old", "1\n5\n9\n"));
      int planned;
      try (Index index = new Index(path, 0)) {
        planned = index.fingerprint();
      }
      bigcount.run("index", "-o", path.toString(), bigcount.write("new", "1\n6\n9\n"));
      assertThrows(
          Failure.class,
          () -> new MemberFilter(path, planned, false, 0, (bytes, from, to) -> {}, null));
    }
  }

  @Example
  void onlyInvertingABloomFilterCallsForCaution() {
    try (InProcess bigcount = new InProcess()) {
      String index = bigcount.path("index");
      String keys = bigcount.write("keys", "1\n");
      bigcount.run("index", "-o", index, keys);
      assertEquals(List.of(), bigcount.run("member -v", index, keys).notices());
      bigcount.run("index --bloom", "-o", index, keys);
      assertEquals(List.of(), bigcount.run("member", index, keys).notices());
      assertTrue(
          bigcount.run("member -v", index, keys).notices().get(0).contains("may drop lines"));
    }
  }

  @Example
  void keysAreLookedUpAsTheyWereIndexed() {
    try (InProcess bigcount = new InProcess()) {
      String index = bigcount.path("index");
      bigcount.run("index -N", "-o", index, bigcount.write("numbers", "id\n007\n"));
      assertEquals(
          "+7\n7.0\n", bigcount.output("member", index, bigcount.write("a", "+7\n8\n7.0\n")));
      bigcount.run("index --bloom -i --trim", "-o", index, bigcount.write("words", " Oslo\n"));
      assertEquals(
          "OSLO \n", bigcount.output("member", index, bigcount.write("b", "OSLO \nRome\n")));
    }
  }
}
