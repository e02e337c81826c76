package bigcount.command.shard;

import bigcount.base.Batch;
import bigcount.base.Failure;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.base.NumberForm;
import bigcount.base.Parallel;
import bigcount.base.Sizes;
import bigcount.command.Command;
import bigcount.engine.exchange.Counts;
import bigcount.engine.index.IndexKeys;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.WorkerContext;
import bigcount.format.Layout;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import bigcount.io.countfile.RawBlocks;
import bigcount.io.output.Output;
import bigcount.io.output.StagedSet;
import bigcount.io.source.Source;
import bigcount.print.records.Preambles;
import bigcount.print.records.RowProof;
import bigcount.query.Query;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;

/** shard: every line goes to the file that its key's hash names, in input order. */
public record Shard(int count, Path folder) implements Command {
  public static final int MOST_SHARDS = 10_000;

  private static final String PREFIX = "shard-";

  @Override
  public Query query() {
    return Query.of(Query.Rows.RECORDS);
  }

  private static String name(int shard) {
    return PREFIX + Integer.toString(100_000 + shard).substring(1);
  }

  @Override
  public void check(List<Source> inputs) {
    refuseSurplusShards();
    StagedSet.check(folder, oldShards(), inputs);
  }

  private SortedSet<String> oldShards() {
    String[] names = folder.toFile().list((in, name) -> name.matches(PREFIX + "[0-9]{5}"));
    return new TreeSet<>(names == null ? List.of() : List.of(names));
  }

  private void refuseSurplusShards() {
    SortedSet<String> surplus = oldShards().tailSet(name(count));
    if (!surplus.isEmpty()) {
      String old = surplus.first() + " of an earlier run with more shards";
      throw new Failure(
          folder + " holds " + old + "; remove the old shards, or choose another folder");
    }
  }

  @Override
  public KeySink sink(WorkerContext context) {
    int blockSize = Sizes.clamp(context.memory() / 3 / count, 256, 64 * Sizes.KB);
    RawBlocks shards = new RawBlocks(context.writer(), BlockType.RECORDS, count, blockSize);
    IndexKeys keys = new IndexKeys();
    KeyForm form = IndexKeys.form(true, NumberForm.DOUBLES, true);
    return KeySink.of(form, batch -> place(batch, keys, shards), shards::flush);
  }

  private void place(Batch batch, IndexKeys keys, RawBlocks shards) {
    for (int row = 0; row < batch.size; row++) {
      boolean keyed = batch.kind[row] != Batch.NONE;
      if (keyed || batch.isKeyless(row)) {
        int shard = keyed ? (int) ((keys.hash(batch, row) >>> 32) * count >>> 32) : 0;
        int length = batch.recordStart[row + 1] - batch.recordStart[row];
        batch.appendRecord(row, shards.room(shard, length, 1));
      }
    }
  }

  @Override
  public Result answer(MergeInput mergeInput, List<Layout> layouts) {
    byte[] preamble = Preambles.join(layouts, "");
    List<Chain> all = mergeInput.counts().left();
    Map<Integer, List<Chain>> chains =
        all.stream().collect(Collectors.groupingBy(Chain::partition));
    new RowProof(mergeInput.totals(), layouts).account(Counts.rows(all), 0, true);
    try (StagedSet files = new StagedSet(folder, PREFIX + "unfinished", mergeInput.scratch())) {
      IntConsumer writing =
          shard -> write(files.open(name(shard)), preamble, chains.getOrDefault(shard, List.of()));
      Parallel.forEach(count, mergeInput.merge().resources().threads(), writing);
      files.publish(this::refuseSurplusShards);
    }
    return Result.DONE;
  }

  private static void write(Output shard, byte[] preamble, List<Chain> chains) {
    try (shard) {
      shard.write(preamble, 0, preamble.length);
      ChainReader.replayAll(chains, (bytes, from, to) -> shard.write(bytes, from, to - from));
    }
  }
}
