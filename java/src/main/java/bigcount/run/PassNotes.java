package bigcount.run;

import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.merge.MergeInput;
import bigcount.work.WorkFolder;
import java.nio.ByteBuffer;

/** The number of the current pass and the notes that the last one left, kept in the work folder. */
public final class PassNotes implements MergeInput.Passes {
  public static final String NAME = "notes";

  private final WorkFolder folder;
  private final long number;
  private final long[] notes;

  public PassNotes(WorkFolder folder) {
    this.folder = folder;
    ByteBuffer stored = ByteBuffer.wrap(folder.read(NAME));
    if (folder.has(NAME)) {
      if (!isWhole(stored.array())) {
        throw new Failure("the notes of the last pass are damaged; run the job again");
      }
      stored.position(Long.BYTES);
    }
    number = stored.hasRemaining() ? stored.getLong() : 0;
    notes = new long[stored.remaining() / Long.BYTES];
    for (int index = 0; index < notes.length; index++) {
      notes[index] = stored.getLong();
    }
  }

  /** The layout is a checksum of the rest, the pass's number, and the notes, in 8 bytes each. */
  public static boolean isWhole(byte[] stored) {
    return stored.length >= 2 * Long.BYTES && ByteBuffer.wrap(stored).getLong() == checksum(stored);
  }

  private static long checksum(byte[] stored) {
    return FileBytes.checksum(stored, Long.BYTES, stored.length);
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
    ByteBuffer stored = ByteBuffer.allocate(Long.BYTES * (2 + next.length));
    stored.putLong(0).putLong(number + 1);
    for (long note : next) {
      stored.putLong(note);
    }
    folder.write(NAME, stored.putLong(0, checksum(stored.array())).array());
    for (String name : folder.list()) {
      if (name.startsWith(PartWriter.PREFIX) || name.startsWith("progress.")) {
        folder.delete(name);
      }
    }
  }
}
