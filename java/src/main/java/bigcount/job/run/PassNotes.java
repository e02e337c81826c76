package bigcount.job.run;

import bigcount.job.work.Progress;
import bigcount.job.work.WorkFolder;

/** The number of a pass, from 0, and the notes that the last one left for it. */
record PassNotes(long number, long[] notes) {
  static final String NAME = "notes";

  /** Those of the current pass. */
  static PassNotes load(WorkFolder folder) {
    return folder.has(NAME) ? folder.load(PassNotes.class, NAME) : new PassNotes(0, new long[0]);
  }

  /** Makes the next pass the current one. */
  void advance(WorkFolder folder, long[] next) {
    folder.save(NAME, new PassNotes(number + 1, next));
    folder.deleteAll(PartWriter.PREFIX, Progress.PREFIX, FedChunk.NOTE, Stage.CHUNK);
  }
}
