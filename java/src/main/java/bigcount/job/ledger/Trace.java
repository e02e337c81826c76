package bigcount.job.ledger;

import bigcount.base.FileBytes;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;

/**
 * What is remembered of some content that has been counted: the {@link Fingerprints} of a few of
 * its places, the last of which is its end. The end shows whether an input goes on from this
 * content; the others, whether a shorter input is a copy of its start.
 *
 * @param anchor the fingerprint of its first lines, by which it is found; see {@link Probe}
 * @param everyLineFrom each line end from here on is among the places
 * @param endsInLine whether its last line had no line end, and was counted all the same
 * @param places rising
 */
record Trace(long anchor, long everyLineFrom, boolean endsInLine, long[] places, long[] prints) {
  /** How an input stands to the content. */
  enum Relation {
    /** It starts with all of the content. */
    CONTINUES,
    /** It is a start of the content. */
    OLDER_COPY,
    /** It is shorter, and nothing shows whether its last part is the content's. */
    UNCLEAR,
    DIFFERENT
  }

  /** Of the places behind its first lines, an old trace keeps those that grow by this factor. */
  private static final int THIN_GROWTH = 4;

  long length() {
    return places[places.length - 1];
  }

  long print() {
    return prints[prints.length - 1];
  }

  boolean holds(long place, long print) {
    int index = Arrays.binarySearch(places, place);
    return index >= 0 && prints[index] == print;
  }

  /** How many of its first places agree with the input. */
  int sharedPlaces(Fingerprints input) {
    input.prepare(places);
    int shared = 0;
    while (shared < places.length
        && places[shared] <= input.length()
        && input.at(places[shared]) == prints[shared]) {
      shared++;
    }
    return shared;
  }

  Relation relationOf(Fingerprints input) {
    int shared = sharedPlaces(input);
    long length = input.length();
    if (shared == places.length) {
      return Relation.CONTINUES;
    }
    if (shared == 0 || places[shared] <= length) {
      return Relation.DIFFERENT;
    }
    // A copy that was made while a line was being written ends with the start of that line.
    long compared = shared < Probe.FIRST_LINES ? length : input.lastLineEnd();
    if (places[shared - 1] == length || places[shared - 1] == compared) {
      return Relation.OLDER_COPY;
    }
    boolean hasOtherLineEnd = input.lastLineEnd() > Math.max(places[shared - 1], everyLineFrom);
    return hasOtherLineEnd ? Relation.DIFFERENT : Relation.UNCLEAR;
  }

  /** With few places, since no copy of an old input is likely to turn up. */
  Trace thinned() {
    LongArrayList keptPlaces = new LongArrayList();
    LongArrayList keptPrints = new LongArrayList();
    long last = 0;
    boolean inFirstLines = anchor != 0;
    for (int index = 0; index < places.length; index++) {
      if (inFirstLines || places[index] >= THIN_GROWTH * last || index == places.length - 1) {
        last = places[index];
        keptPlaces.add(last);
        keptPrints.add(prints[index]);
      }
      inFirstLines &= prints[index] != anchor;
    }
    boolean whole = keptPlaces.size() == places.length;
    return whole
        ? this
        : new Trace(
            anchor, length(), endsInLine, keptPlaces.toLongArray(), keptPrints.toLongArray());
  }

  void write(DataOutput out) throws IOException {
    out.writeLong(anchor);
    out.writeLong(everyLineFrom);
    out.writeBoolean(endsInLine);
    out.writeInt(places.length);
    out.write(FileBytes.ofLongs(places, places.length));
    out.write(FileBytes.ofLongs(prints, prints.length));
  }

  static Trace read(DataInput in) throws IOException {
    long anchor = in.readLong();
    long everyLineFrom = in.readLong();
    boolean endsInLine = in.readBoolean();
    byte[] words = new byte[Long.BYTES * in.readInt()];
    in.readFully(words);
    long[] places = FileBytes.toLongs(words);
    in.readFully(words);
    return new Trace(anchor, everyLineFrom, endsInLine, places, FileBytes.toLongs(words));
  }
}
