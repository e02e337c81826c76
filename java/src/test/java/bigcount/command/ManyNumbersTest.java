package bigcount.command;

import bigcount.base.Digits;
import bigcount.base.Sizes;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Numbers so many that they skip the workers' buffers, or so close that they share digits. */
class ManyNumbersTest {
  @Property(tries = 6)
  void stretchesOfAnyRangeAreSorted(@ForAll long seed) {
    Choices luck = new Choices(seed);
    LongArrayList numbers = new LongArrayList();
    long base = luck.oneIn(3) ? 0 : luck.anyLong() >> luck.below(64);
    int shift = luck.below(48);
    for (int stretch = 2; stretch > 0; stretch--) {
      for (int left = 650_000 + luck.below(300_000); left > 0; left--) {
        numbers.add(base + (luck.anyLong() >> shift));
      }
      // The next stretch lies within the last one's ranges, or reaches beyond them.
      shift = Sizes.clamp(shift + luck.below(13) - 6, 0, 50);
    }
    try (InProcess bigcount = new InProcess().limit(1, 64 * Sizes.MB)) {
      String file = bigcount.writeLines("numbers", numbers);
      Plain.assertSameText(
          Plain.lines(numbers.longStream().sorted().boxed()),
          bigcount.output("sort -n", file),
          "sort -n");
    }
  }

  @Property(tries = 40)
  void neighboursAroundAnyPowerOfTenKeepTheirDigits(@ForAll long seed) {
    Choices luck = new Choices(seed);
    long middle = luck.oneIn(8) ? Long.MAX_VALUE : Digits.powerOfTen(luck.below(19));
    middle *= luck.oneIn(4) ? -1 : 1;
    LongArrayList numbers = new LongArrayList();
    for (long offset = -25_000; offset < 25_000; offset += 1 + luck.below(60)) {
      numbers.add(middle + offset);
    }
    numbers.sort(null);
    try (InProcess bigcount = new InProcess()) {
      String file = bigcount.writeLines("numbers", numbers);
      Plain.assertSameText(Plain.lines(numbers.stream()), bigcount.output("sort -n", file), "sort");
      Plain.assertSameText(
          Plain.lines(numbers.longStream().mapToObj(number -> "1\t" + number)),
          bigcount.output("count --numeric --order key", file),
          "count");
    }
  }
}
