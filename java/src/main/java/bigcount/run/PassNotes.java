package bigcount.run;

import bigcount.merge.MergeInput;
import bigcount.work.Progress;
import bigcount.work.WorkFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;

/** The number of the current pass and the notes that the last one left, kept in the work folder. */
public final class PassNotes implements MergeInput.Passes {
  public static final String NAME = "notes";

  private final WorkFolder folder;
  private final long number;
  private final long[] notes;

  public PassNotes(WorkFolder folder) {
    this.folder = folder;
    try {
      LongBuffer stored =
          ByteBuffer.wrap(
                  folder.has(NAME) ? folder.readChecked(NAME).readAllBytes() : new byte[Long.BYTES])
              .asLongBuffer();
      number = stored.get();
      notes = new long[stored.remaining()];
      stored.get(notes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public long number() {
    return number;
  }

  @Override
  public long[] notes() {
    return notes;
  }

  @Override
  public void leaveNotes(long[] next) {
    ByteBuffer stored = ByteBuffer.allocate(Long.BYTES * (1 + next.length));
    stored.asLongBuffer().put(number + 1).put(next);
    folder.writeChecked(NAME, stored.array());
    folder.deleteAll(PartWriter.PREFIX);
    folder.deleteAll(Progress.PREFIX);
    folder.deleteAll(FedChunk.NOTE);
    folder.deleteAll(Feeder.CHUNK);
  }
}
