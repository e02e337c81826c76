package bigcount.job;

import bigcount.query.Evidence;
import java.nio.ByteBuffer;

/** The number of the current pass and the notes that the last one left, kept in the work folder. */
final class PassNotes implements Evidence.Passes {
  static final String NAME = "notes";

  private final WorkFolder folder;
  private final long number;
  private final long[] notes;

  PassNotes(WorkFolder folder) {
    this.folder = folder;
    ByteBuffer stored = ByteBuffer.wrap(folder.read(NAME));
    number = stored.hasRemaining() ? stored.getLong() : 0;
    notes = new long[stored.remaining() / Long.BYTES];
    for (int index = 0; index < notes.length; index++) {
      notes[index] = stored.getLong();
    }
  }

  long number() {
    return number;
  }

  @Override
  public long[] notes() {
    return notes;
  }

  @Override
  public void leaveNotes(long[] next) {
    ByteBuffer stored = ByteBuffer.allocate(Long.BYTES * (1 + next.length)).putLong(number + 1);
    for (long note : next) {
      stored.putLong(note);
    }
    folder.write(NAME, stored.array());
    for (String name : folder.list()) {
      if (name.startsWith(Part.PREFIX) || name.startsWith("progress.")) {
        folder.delete(name);
      }
    }
  }
}
