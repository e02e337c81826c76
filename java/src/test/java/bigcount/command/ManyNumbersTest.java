package bigcount.command;

import bigcount.base.Sizes;
import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Numbers that are so many that they skip the workers' buffers, against a plain sort. */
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
}
