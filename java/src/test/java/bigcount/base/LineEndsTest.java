package bigcount.base;

import static org.junit.jupiter.api.Assertions.assertEquals;

import bigcount.support.Choices;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LineEndsTest {
  @Property(tries = 200)
  void noByteThatIsNearlyANewlineEndsALine(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String filler = "x".repeat(luck.size(400));
    String text = luck.soup(4000, "\n", "\n", "\13", "\t", "\212", "\213", "\0", filler) + "\n";
    byte[] bytes = Words.padded(Ascii.bytes(text));
    LineEnds ends = new LineEnds();
    ends.mark(bytes, 0, text.length());
    List<Integer> found = new ArrayList<>();
    int[] starts = new int[Batch.CAPACITY];
    for (int at = 0; at < text.length(); at = found.get(found.size() - 1)) {
      int lines = ends.list(at, text.length(), starts);
      IntStream.of(starts).skip(1).limit(lines).forEach(found::add);
    }
    IntStream expected =
        IntStream.rangeClosed(1, text.length()).filter(at -> bytes[at - 1] == '\n');
    assertEquals(expected.boxed().toList(), found);
  }
}
