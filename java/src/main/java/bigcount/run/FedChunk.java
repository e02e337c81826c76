package bigcount.run;

import bigcount.base.Failure;
import bigcount.plan.Plan;
import bigcount.source.FileRange;
import bigcount.work.WorkFolder;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A chunk that split made of what the feeder passed it. split may cut a CSV record in two; that
 * record belongs to the chunk in which it ends.
 *
 * @param length the size that split must have given the file
 * @param unfinished how many bytes at its end are left to a later chunk
 * @param carry the start of its first record, from earlier chunks
 */
record FedChunk(Path file, long firstLine, long length, long unfinished, byte[] carry) {
  /** The script submits only a chunk that has a note. */
  static final String NOTE = "note.";

  void save(WorkFolder folder) {
    ByteBuffer note = ByteBuffer.allocate(3 * Long.BYTES + carry.length);
    folder.writeChecked(
        NOTE + file.getFileName(),
        note.putLong(firstLine).putLong(length).putLong(unfinished).put(carry).array());
  }

  static FedChunk load(Plan plan, Stage stage) throws IOException {
    DataInputStream note = plan.folder().readChecked(NOTE + stage.name());
    FedChunk chunk =
        new FedChunk(
            plan.folder().resolve(stage.name()),
            note.readLong(),
            note.readLong(),
            note.readLong(),
            note.readAllBytes());
    if (Files.size(chunk.file) != chunk.length) {
      throw new Failure(
          "split wrote "
              + Files.size(chunk.file)
              + " bytes of a chunk of "
              + chunk.length
              + "; use the split of GNU coreutils");
    }
    return chunk;
  }

  /** Its whole records. */
  InputStream open() throws IOException {
    return new SequenceInputStream(
        new ByteArrayInputStream(carry), new FileRange(file, 0, length - unfinished));
  }
}
