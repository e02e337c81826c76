package bigcount.job.run;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.io.source.FileRange;
import bigcount.job.work.WorkFolder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;

/**
 * A chunk that split made of what the feeder passed it. split may cut a CSV record in two; that
 * record belongs to the chunk in which it ends.
 *
 * @param start where the chunk starts in what was passed
 * @param unfinished how many bytes at its end are left to a later chunk
 * @param carry the start of its first record, from earlier chunks
 */
record FedChunk(
    String name, long start, long length, long unfinished, long firstLine, byte[] carry) {
  /** The files that the feeder and bin/lib/cut.sh keep for a chunk start with this. */
  static final String NOTE = "note.";

  /** Holds the bytes that split left at the end of the chunk before, as older uutils do. */
  static final String SPILL = NOTE + "spill.";

  void save(WorkFolder folder) {
    folder.save(NOTE + name, this);
    noteEnd(folder, name, start + length);
  }

  /** Tells the script where a chunk ends. */
  static void noteEnd(WorkFolder folder, String name, long end) {
    folder.writeNumber(NOTE + "end." + name, end);
  }

  static FedChunk load(WorkFolder folder, Stage stage) {
    FedChunk chunk = folder.load(FedChunk.class, NOTE + stage.name());
    long spilt = folder.size(SPILL + chunk.name);
    if (stage.offset() - spilt != chunk.start || spilt + folder.size(chunk.name) < chunk.length) {
      throw misfit();
    }
    return chunk;
  }

  static Failure misfit() {
    return new Failure(
        "the chunks that split wrote do not add up to its input; use the split of GNU coreutils");
  }

  /** Its whole records. */
  InputStream open(WorkFolder folder) throws IOException {
    byte[] spill = folder.read(SPILL + name);
    int used = (int) Math.min(spill.length, length - unfinished);
    byte[] opening = new ByteBuilder(0).add(carry).add(spill, 0, used).toArray();
    return new SequenceInputStream(
        new ByteArrayInputStream(opening),
        new FileRange(folder.resolve(name), 0, length - unfinished - used));
  }
}
