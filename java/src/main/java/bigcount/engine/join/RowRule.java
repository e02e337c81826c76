package bigcount.engine.join;

import bigcount.base.Batch;
import bigcount.base.Search;
import bigcount.query.Join;
import bigcount.query.StepChain;
import java.util.BitSet;

/**
 * Which records are written. Each is first presumed to be kept or dropped, and a match then changes
 * that: a record of B with its key, or what the other records of its own input show.
 *
 * @param times for {@link Kind#TIMES}, how often the key occurs
 * @param cells null unless a record is written once for each match, with the cells of that. The
 *     kind then says only what becomes of a record with no match.
 */
public record RowRule(Kind kind, long times, JoinCells cells) {
  /** Which of a key's records are kept. */
  public enum Kind {
    FIRST,
    LAST,
    /** All, if there are several. */
    REPEATED,
    /** All, if there are so many. */
    TIMES,
    IN_B,
    NOT_IN_B
  }

  public RowRule(Kind kind, long times) {
    this(kind, times, null);
  }

  public Join join() {
    return kind == Kind.IN_B ? Join.COMMON : kind == Kind.NOT_IN_B ? Join.LEFT_ONLY : Join.ALL;
  }

  public boolean addsCells() {
    return cells != null;
  }

  /** What follows A's header, with a byte in each char. */
  public String addedHeader() {
    return addsCells() ? cells.header() : "";
  }

  /** Prepares a reader of one side. Null unless that is B, and its cells are taken. */
  JoinCells.Taker addSteps(StepChain chain, boolean readsB) {
    return addsCells() ? cells.addSteps(chain, readsB) : null;
  }

  /** Whether the input is joined with the counts of its own keys. */
  boolean joinsItself() {
    return kind == Kind.TIMES && times > 1;
  }

  /** Whether a key has one match at most, so that the group table can find it with one position. */
  boolean matchesOnePosition() {
    return join() == Join.ALL && !joinsItself();
  }

  /** What becomes of a record that has a key and no match. */
  public boolean presumesKept() {
    return kind == Kind.REPEATED || kind == Kind.NOT_IN_B;
  }

  /** Whether a key of this count is a match. The count is that in B, if there is a B. */
  boolean matches(long count) {
    return kind == Kind.TIMES ? count == times : kind == Kind.REPEATED ? count == 1 : count > 0;
  }

  /** A record with no key is never a duplicate, and never in B. */
  public boolean keepsKeyless() {
    return kind == Kind.TIMES ? times == 1 : kind != Kind.REPEATED && kind != Kind.IN_B;
  }

  /** How many records their keys ruled out, if so many had a key and so many a match. */
  public long dropped(long keyed, long matched) {
    return !presumesKept() ? keyed - matched : addsCells() ? 0 : matched;
  }

  /**
   * Sets the bits, from {@code first} on, of the batch's records that {@link #presumesKept} is
   * wrong about. They have no key, and so no match.
   */
  void markExceptions(Batch batch, BitSet exceptions, int first) {
    int row = Search.indexOf(batch.kind, 0, batch.size, Batch.NONE);
    while (row < batch.size) {
      boolean kept = batch.isKeyless(row) && keepsKeyless();
      exceptions.set(first + row, kept != presumesKept());
      row = Search.indexOf(batch.kind, row + 1, batch.size, Batch.NONE);
    }
  }
}
