package bigcount.command;

import bigcount.base.Batch;
import bigcount.base.Failure;
import bigcount.base.KeySink;
import bigcount.base.Parallel;
import bigcount.base.Sizes;
import bigcount.countfile.Chain;
import bigcount.countfile.ChainReader;
import bigcount.format.Layout;
import bigcount.index.IndexKeys;
import bigcount.listing.LineBlocks;
import bigcount.merge.MergeInput;
import bigcount.output.Output;
import bigcount.output.StagedFile;
import bigcount.source.Source;
import bigcount.table.WorkerContext;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** shard: every line goes to the file that its key's hash names, in input order. */
public record Shard(int count, Path folder) implements Command {
  public static final int MOST_SHARDS = 10_000;

  @Override
  public boolean keepsRecords() {
    return true;
  }

  @Override
  public boolean keepsKeyless() {
    return true;
  }

  private Path file(int shard) {
    return folder.resolve("shard-" + Integer.toString(100_000 + shard).substring(1));
  }

  @Override
  public void check(List<Source> inputs) {
    StagedFile.checkFolder(folder);
    if (Files.exists(file(count))) {
      throw new Failure(
          folder
              + " holds more than "
              + count
              + " shards of an earlier run; remove them, or choose another folder");
    }
  }

  @Override
  public KeySink sink(WorkerContext context) {
    LineBlocks[] shards = new LineBlocks[count];
    int blockSize = Sizes.clamp(context.memory() / 3 / count, 256, 64 * Sizes.KB);
    IndexKeys keys = new IndexKeys();
    return new KeySink() {
      @Override
      public boolean wantsIntegers() {
        return false;
      }

      @Override
      public boolean wantsRecords() {
        return true;
      }

      @Override
      public void accept(Batch batch) {
        for (int row = 0; row < batch.size; row++) {
          if (batch.kind[row] != Batch.NONE) {
            shard((int) ((keys.hash(batch, row) >>> 32) * count >>> 32)).add(batch, row);
          } else if (batch.isKeyless(row)) {
            shard(0).add(batch, row);
          }
        }
      }

      private LineBlocks shard(int number) {
        if (shards[number] == null) {
          shards[number] = new LineBlocks(context.writer(), number, blockSize);
        }
        return shards[number];
      }

      @Override
      public void finish() {
        for (LineBlocks shard : shards) {
          if (shard != null) {
            shard.flush();
          }
        }
      }
    };
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    Map<String, byte[]> different = new LinkedHashMap<>();
    for (Layout layout : mergeInput.inputs().layouts()) {
      if (layout.header().length > 0) {
        different.putIfAbsent(
            new String(layout.header(), StandardCharsets.ISO_8859_1).strip(), layout.header());
      }
    }
    List<byte[]> headers = new ArrayList<>(different.values());
    if (headers.size() > 1) {
      throw new Failure(
          "the inputs have different headers, so their rows cannot share a shard; shard them one by one");
    }
    List<List<Chain>> chains = new ArrayList<>();
    for (int shard = 0; shard < count; shard++) {
      chains.add(new ArrayList<>());
    }
    for (Chain chain : mergeInput.merge().counts().left()) {
      chains.get((int) chain.low).add(chain);
    }
    StagedFile.createFolder(folder);
    Output[] outputs = new Output[count];
    Parallel.forEach(
        count,
        mergeInput.merge().resources().threads(),
        shard -> outputs[shard] = write(shard, headers, chains.get(shard), mergeInput));
    for (Output output : outputs) {
      output.commit();
    }
    return Result.DONE;
  }

  private Output write(int shard, List<byte[]> headers, List<Chain> chains, MergeInput mergeInput) {
    Output output = Output.open(file(shard), mergeInput.scratch());
    for (byte[] header : headers) {
      output.write(header, 0, header.length);
    }
    try (ChainReader reader = new ChainReader()) {
      for (Chain chain : chains) {
        reader.replay(chain, (bytes, from, to) -> output.write(bytes, from, to - from));
      }
    }
    output.close();
    return output;
  }
}
