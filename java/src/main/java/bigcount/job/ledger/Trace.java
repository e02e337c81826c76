package bigcount.job.ledger;

import bigcount.base.FileBytes;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;

/**
 * What is remembered of an input that has been counted: the {@link Fingerprints} at some of its
 * offsets, the last of which is its end. The end shows whether an input goes on from this one, and
 * the others whether a shorter input may be its start. A trace is equal only to itself.
 *
 * @param anchor a fingerprint within its head, by which it is found; 0 for none
 * @param everyLineFrom each line end from here on is among the offsets
 * @param endsInLine whether its last line had no line end, and was counted all the same
 * @param headerLines how many of its lines were titles or the header; -1 if that is not known
 */
record Trace(
    long anchor,
    long everyLineFrom,
    boolean endsInLine,
    long[] offsets,
    long[] prints,
    int headerLines,
    Sighting file) {

  long length() {
    return offsets[offsets.length - 1];
  }

  long print() {
    return prints[prints.length - 1];
  }

  /** The third release kept other offsets, and nothing of the file. */
  boolean isOld() {
    return file.path().isEmpty();
  }

  /** Whether it would have the fingerprint of an input's checkpoint, if they agreed up to there. */
  boolean covers(long checkpoint) {
    return !isOld()
        || checkpoint <= offsets[Math.min(Probe.FIRST_LINES, offsets.length) - 1]
        || Arrays.binarySearch(offsets, checkpoint) >= 0;
  }

  /** The first of its offsets behind one that lies within it. */
  long offsetBehind(long offset) {
    return offsets[Math.abs(Arrays.binarySearch(offsets, offset) + 1)];
  }

  @Override
  public String toString() {
    return isOld() ? "an input that was added before" : "what was added as " + file.path();
  }

  void write(DataOutput out) throws IOException {
    out.writeLong(anchor);
    out.writeLong(everyLineFrom);
    out.writeBoolean(endsInLine);
    out.writeInt(offsets.length);
    out.write(FileBytes.ofLongs(offsets, offsets.length));
    out.write(FileBytes.ofLongs(prints, prints.length));
    out.writeInt(headerLines);
    out.writeUTF(file.path());
    out.writeLong(file.inode());
    out.writeLong(file.modified());
  }

  /** Those of the third release end behind their fingerprints. */
  static Trace read(DataInput in, boolean old) throws IOException {
    long anchor = in.readLong();
    long everyLineFrom = in.readLong();
    boolean endsInLine = in.readBoolean();
    byte[] words = new byte[Long.BYTES * in.readInt()];
    in.readFully(words);
    long[] offsets = FileBytes.toLongs(words);
    in.readFully(words);
    long[] prints = FileBytes.toLongs(words);

    int headerLines = old ? -1 : in.readInt();
    Sighting file =
        old ? Sighting.UNKNOWN : new Sighting(in.readUTF(), in.readLong(), in.readLong());
    return new Trace(anchor, everyLineFrom, endsInLine, offsets, prints, headerLines, file);
  }
}
