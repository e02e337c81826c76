package bigcount.engine.exchange;

import static org.junit.jupiter.api.Assertions.assertEquals;

import bigcount.base.ByteBuilder;
import bigcount.base.Sizes;
import bigcount.base.Turns;
import bigcount.support.Choices;
import bigcount.support.ScratchFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.file.PathUtils;

/** Rows go through a spill with little memory, against a stable sort of a list. */
class SortedSpillTest {
  @Property(tries = 60)
  void payloadsComeInKeyOrderAndNoFileIsLeft(@ForAll long seed) throws IOException {
    Choices luck = new Choices(seed);
    int keys = luck.size(100_000);
    String start = "k".repeat(luck.oneIn(8) ? 5000 : luck.below(3));
    List<String> all =
        new ArrayList<>(
            luck.list(luck.size(4000), () -> start + (luck.oneIn(3) ? "" : luck.below(keys))));
    if (luck.oneIn(3)) {
      all.sort(null);
    }
    ScratchFolder folder = new ScratchFolder(Files.createTempDirectory("spill"));
    try {
      Resources resources = new Resources(luck.size(3), 64L * Sizes.KB * luck.size(40), 0, folder);
      SortedSpill spill = new SortedSpill(resources, luck.size(1_000_000));
      SortedSpill.Writer writer = spill.new Writer(resources.forSink());
      Map<String, StringBuilder> expected = new TreeMap<>();
      ByteBuilder entries = new ByteBuilder(0);
      int drained = luck.size(100_000);
      for (int row = 0; row < all.size(); row++) {
        KeyedRows.append(
            new ByteBuilder(0).add(all.get(row)), new ByteBuilder(0).add(row + " "), entries);
        if (entries.size() > drained) {
          writer.drain(entries);
        }
        expected.computeIfAbsent(all.get(row), key -> new StringBuilder()).append(row + " ");
      }
      writer.drain(entries);
      writer.finish();
      ByteBuilder found = new ByteBuilder(0);
      spill.read(
          new Turns(),
          turn ->
              rows -> {
                turn.await();
                for (int row = 0; row < rows.size; row++) {
                  found.add(rows.bytes, rows.payloadFrom[row], rows.payloadTo[row]);
                }
              });
      assertEquals(String.join("", expected.values()), found.toString());
      try (Stream<Path> left = Files.list(folder.path())) {
        assertEquals(List.of(), left.toList());
      }
    } finally {
      PathUtils.deleteDirectory(folder.path());
    }
  }
}
