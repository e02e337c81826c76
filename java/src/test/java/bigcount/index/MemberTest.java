package bigcount.index;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Sizes;
import bigcount.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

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

  @Property(tries = 50, seed = "1")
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

  @Property(tries = 30, seed = "2")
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
    int strangers = 3_000_000;
    try (InProcess bigcount = new InProcess().limit(2, 32 * Sizes.MB)) {
      String members =
          bigcount.writeLines("members", IntStream.range(1, 200_000).mapToObj(n -> -n).toList());
      String asked = bigcount.writeLines("asked", IntStream.range(0, strangers).boxed().toList());
      for (String rate : List.of("0.01", "0.0001")) {
        bigcount.run("index --bloom --fp " + rate, "-o", bigcount.path("index"), members);
        long matches = bigcount.output("member", bigcount.path("index"), asked).lines().count();
        double ratio = matches / (strangers * Double.parseDouble(rate));
        assertTrue(ratio > 1 / 1.3 && ratio < 1.3, matches + " false matches at " + rate);
      }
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
