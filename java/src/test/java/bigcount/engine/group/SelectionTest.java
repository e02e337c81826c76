package bigcount.engine.group;

import static org.junit.jupiter.api.Assertions.assertEquals;

import bigcount.support.Choices;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SelectionTest {
  @Property(tries = 200)
  void ranksInAnyOrderAreThoseOfASort(@ForAll long seed) {
    Choices luck = new Choices(seed);
    int different = luck.size(100_000);
    boolean anySize = luck.oneIn(3);
    List<Long> values =
        luck.list(luck.size(5000), () -> anySize ? luck.anyLong() : luck.below(different) - 9);
    if (luck.oneIn(4)) {
      values.sort(null);
    }
    Selection[] selection = new Selection[1];
    selection[0] =
        new Selection(
            luck.size(1 << 22), () -> values.forEach(value -> selection[0].add(value, 1)));
    selection[0].reset();
    List<Long> sorted = values.stream().sorted().toList();
    for (int rank : luck.list(6, () -> luck.below(values.size()))) {
      assertEquals(sorted.get(rank), selection[0].at(rank));
      assertEquals(rank - sorted.indexOf(sorted.get(rank)), selection[0].rankAmongEqual(rank));
    }
  }
}
