package bigcount.engine.table;

/**
 * Says that workers send the hashes and places of lines, and not the lines, since they are long and
 * few repeat.
 *
 * <p>A line's entry is a long and an int. They hold its hash, as far as there is room, and then its
 * place among the bytes of all inputs.
 *
 * @param lastCounted lines up to this one in byte order are counted as usual. They win all ties, so
 *     the lines that only tie with them need never be looked at.
 * @param starts the place of each input's first byte, and then the end of the last
 */
public record LineHashing(byte[] lastCounted, long[] starts) {

  /** The bits of an entry's long that are the hash's. */
  public long hashMask() {
    long highPlace = starts[starts.length - 1] >>> Integer.SIZE;
    return -1L << Long.SIZE - Long.numberOfLeadingZeros(highPlace);
  }
}
