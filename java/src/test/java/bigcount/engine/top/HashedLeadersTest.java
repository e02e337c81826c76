package bigcount.engine.top;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.engine.exchange.Counts;
import bigcount.engine.exchange.Resources;
import bigcount.engine.merge.Merge;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.RowSink;
import bigcount.engine.table.LineHashing;
import bigcount.engine.table.Partitioning;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.CountFileWriter;
import bigcount.io.countfile.RawBlocks;
import bigcount.io.source.Decoding;
import bigcount.io.source.Source;
import bigcount.query.Join;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HashedLeadersTest {
  @Test
  void linesWithOneHashAreToldApart(@TempDir Path folder) throws IOException {
    String text = "b\na\nb\nc\nb\nc\n";
    Source source =
        Source.inspect(Files.writeString(folder.resolve("lines"), text).toString(), Decoding.TEXT);

    List<Chain> chains =
        CountFileWriter.write(
            folder.resolve("part"),
            writer -> {
              RawBlocks blocks = new RawBlocks(writer, BlockType.HASHES, 1, 64);
              for (int place = 0; place < text.length(); place += 2) {
                blocks.addPair(0, 42, place);
              }
              blocks.flush();
            });
    Totals totals = new Totals();
    totals.add(Outcome.COUNTED, 1000);
    LineHashing hashing = new LineHashing(new byte[0], new long[] {0, text.length()});
    Merge merge =
        new Merge(
            new Counts(chains, List.of()),
            Join.ALL,
            Partitioning.byHash(1, 0),
            new Resources(1, Sizes.MB, 0, null));
    MergeInput input =
        new MergeInput(
            merge,
            null,
            totals,
            new MergeInput.Inputs(List.of(source), totals, hashing, null),
            null,
            null,
            0);
    List<String> found = new ArrayList<>();
    RowSink sink = row -> found.add(row.count[0] + " " + (char) row.bytes[row.from[0]]);
    assertTrue(HashedLeaders.find(input, 1, () -> sink));
    assertEquals(Set.of("3 b", "2 c", "1 a"), Set.of(found.toArray()));
  }
}
