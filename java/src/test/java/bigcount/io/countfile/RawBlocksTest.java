package bigcount.io.countfile;

import static org.junit.jupiter.api.Assertions.assertEquals;

import bigcount.base.ByteBuilder;
import bigcount.support.Choices;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RawBlocksTest {
  @Test
  void rowsKeepTheirOrderAlsoIfNoBlockHoldsThem(@TempDir Path folder) {
    Choices luck = new Choices(1);
    StringBuilder[] written = {new StringBuilder(), new StringBuilder(), new StringBuilder()};
    List<Chain> chains =
        CountFileWriter.write(
            folder.resolve("rows"),
            writer -> {
              RawBlocks blocks = new RawBlocks(writer, BlockType.RECORDS, written.length, 256);
              for (int row = 0; row < 5000; row++) {
                int partition = luck.below(written.length);
                String text = row + "x".repeat(luck.below(luck.oneIn(5) ? 600 : 20)) + "\n";
                blocks.room(partition, text.length(), 1).add(text);
                written[partition].append(text);
                if (luck.oneIn(50)) {
                  blocks.flush();
                }
              }
              blocks.flush();
            });
    assertEquals(written.length, chains.size());
    for (Chain chain : chains) {
      ByteBuilder read = new ByteBuilder(0);
      ChainReader.replayAll(List.of(chain), read::add);
      assertEquals(written[chain.partition()].toString(), read.toString());
      assertEquals(read.toString().lines().count(), chain.rows);
    }
  }
}
