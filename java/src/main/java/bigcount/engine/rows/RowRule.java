package bigcount.engine.rows;

import bigcount.base.Aggregate;
import bigcount.base.TextKeys;
import bigcount.query.Join;

/**
 * Which records a command keeps. A worker guesses for each record by {@link #presumesKept}, and the
 * merge lists the corrections.
 *
 * @param times for {@link Kind#TIMES}, how often the key occurs
 */
public record RowRule(Kind kind, long times) {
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

  public Join join() {
    return kind == Kind.IN_B ? Join.COMMON : kind == Kind.NOT_IN_B ? Join.LEFT_ONLY : Join.ALL;
  }

  /** Makes B's keys text, as A's are, since saved counts hold numbers among theirs. */
  static TextKeys keysOfB(boolean numeric) {
    return new TextKeys(numeric ? TextKeys.Form.SORTABLE : TextKeys.Form.PRINTED);
  }

  /** Where a key makes at most one correction, one position of it is enough. */
  Aggregate positions() {
    if (join() != Join.ALL || kind == Kind.TIMES && times > 1) {
      return Aggregate.EACH;
    }
    return kind == Kind.LAST ? Aggregate.LAST : Aggregate.FIRST;
  }

  /** What becomes of a record with a key unless it is corrected. */
  boolean presumesKept() {
    return kind == Kind.REPEATED || kind == Kind.NOT_IN_B;
  }

  /**
   * Whether a merged row names a record to correct. Its count is its key's in B, if there is a B.
   */
  boolean needsCorrection(long count) {
    return kind == Kind.TIMES ? count == times : kind == Kind.REPEATED ? count == 1 : count > 0;
  }

  /** A record with no key is never a duplicate, and never in B. */
  boolean keepsKeyless() {
    return kind == Kind.TIMES ? times == 1 : kind != Kind.REPEATED && kind != Kind.IN_B;
  }
}
