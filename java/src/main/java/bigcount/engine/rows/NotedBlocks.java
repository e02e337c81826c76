package bigcount.engine.rows;

import bigcount.engine.merge.MergeInput;
import bigcount.format.Layout;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Consumer;

/**
 * Goes through the {@link BlockNote}s of all workers in input order, and finds each block's place.
 */
final class NotedBlocks {
  /** A block, where it starts in its input, and the position of its first record. */
  record Placed(BlockNote note, long offset, long position) {
    long endPosition() {
      return position + note.records();
    }
  }

  /** How many records the workers numbered. */
  final long records;

  private final List<Chain> chains;
  private final List<Layout> layouts;

  /** What the notes so far have covered. */
  private int input = -1;

  private long offset;
  private long position;
  private long bytes;

  /** From now on, the positions in the workers' files count from the start of the whole input. */
  NotedBlocks(MergeInput mergeInput) {
    layouts = mergeInput.inputs().layouts();
    int partition = BlockNote.PARTITION;
    chains = mergeInput.counts().within(BlockType.RAW, partition, partition).left();
    ChainReader.verify(chains);

    long before = 0;
    for (Chain chain : chains) {
      chain.file().startPositionsAt(before);
      before += chain.rows();
    }
    records = before;
  }

  /** Shows each block once, and then proves that they made up the input. */
  void forEach(Consumer<Placed> action, RowProof proof) {
    ChainReader.replayAll(
        chains,
        (stored, from, to) -> {
          ByteBuffer in = ByteBuffer.wrap(stored, from, to - from).order(ByteOrder.LITTLE_ENDIAN);
          while (in.hasRemaining()) {
            action.accept(place(BlockNote.load(in)));
          }
        });
    RowProof.require(bytes, proof.bodyBytes(), "bytes of records");
  }

  private Placed place(BlockNote note) {
    if (note.input() != input) {
      input = note.input();
      offset = layouts.get(input).bodyStart();
    }
    Placed placed = new Placed(note, offset, position);
    position += note.records();
    offset += note.length();
    bytes += note.length();
    return placed;
  }
}
