package bigcount.query;

/**
 * What a command asks of its input. The planner reads this, and never asks which command made it.
 * The filters and the fields of the key are in the {@link KeySpec} beside it.
 *
 * @param turned a bit for each field of the key that goes against the order
 * @param limit the most rows that are wanted, in all or for each group
 * @param ties whether the rows that share the highest weight are wanted, and no others
 * @param shares whether rows are shown as parts of the whole, so that every key must be counted
 * @param counters 0, or the only counters that a process may use
 * @param counts those that a key must have
 * @param figures null unless a row is the aggregates of a group
 */
public record Query(
    Rows rows,
    Join join,
    Order order,
    long turned,
    long limit,
    boolean ties,
    boolean shares,
    int counters,
    CountRange counts,
    Figures figures) {
  public static final long NO_LIMIT = Long.MAX_VALUE;

  /** Among more of the first rows than this, too few keys are rare to be worth leaving out. */
  private static final long LONGEST_PRUNED = 200_000;

  /** What a row of the answer is made of. */
  public enum Rows {
    /** A key with its group and its weight, which is its count or its sum. */
    COUNTS,
    /** The same, kept for later runs, which must name its fields as this one did. */
    SAVED_COUNTS,
    /** A key that has no group. Its weight may choose it or place it. */
    KEYS,
    /** Such a key, as often as it occurs. */
    REPEATS,
    /** A key of which it matters only that it occurs. */
    MEMBERS,
    /** An integer that does not occur. */
    GAPS,
    /** Figures of a group's keys, which are numbers whether or not the user said so. */
    NUMBERS,
    /** Figures of any fields of a group's records. */
    FIELDS,
    /** Each record as it was written, placed by its key. */
    RECORDS,
    /** A record that passes a test of its own key, which it must therefore have. */
    FILTERED_RECORDS,
    /** A record that is chosen or extended by the other records of its key. */
    MATCHED_RECORDS
  }

  /** The order of the rows, within each group. */
  public enum Order {
    NONE,
    KEY,
    KEY_DESCENDING,
    RANDOM,
    /** The highest weight first, and equal weights by key. */
    WEIGHT
  }

  /** All such rows of one input, in any order. */
  public static Query of(Rows rows) {
    return of(rows, null);
  }

  public Query joining(Join sides) {
    return new Query(rows, sides, order, turned, limit, ties, shares, counters, counts, figures);
  }

  public Query orderedBy(Order wanted) {
    return new Query(rows, join, wanted, turned, limit, ties, shares, counters, counts, figures);
  }

  public Query turning(long fields) {
    return new Query(rows, join, order, fields, limit, ties, shares, counters, counts, figures);
  }

  public Query limitedTo(long most, boolean onlyTies) {
    return new Query(rows, join, order, turned, most, onlyTies, shares, counters, counts, figures);
  }

  public Query withShares(boolean shown) {
    return new Query(rows, join, order, turned, limit, ties, shown, counters, counts, figures);
  }

  public Query withCounters(int most) {
    return new Query(rows, join, order, turned, limit, ties, shares, most, counts, figures);
  }

  public Query having(CountRange wanted) {
    return new Query(rows, join, order, turned, limit, ties, shares, counters, wanted, figures);
  }

  /**
   * Figures of each group, which come in the order of the groups unless the figures say otherwise.
   */
  public static Query of(Rows rows, Figures figures) {
    Order order = figures == null ? Order.NONE : Order.KEY;
    return new Query(rows, Join.ALL, order, 0, NO_LIMIT, false, false, 0, CountRange.ANY, figures);
  }

  /** Whether there are two inputs, A and B, whose keys are compared. */
  public boolean joins() {
    return join != Join.ALL;
  }

  public boolean readsFields() {
    return rows == Rows.FIELDS;
  }

  public boolean takesNumbers() {
    return rows == Rows.NUMBERS || rows == Rows.GAPS;
  }

  /** Whether the records themselves are passed on, in order. */
  public boolean keepsRecords() {
    return keepsKeyless() || rows == Rows.FILTERED_RECORDS;
  }

  /** Whether a record whose key is missing may still be in the answer. */
  public boolean keepsKeyless() {
    return rows == Rows.RECORDS || rows == Rows.MATCHED_RECORDS;
  }

  public boolean sortsRecords() {
    return rows == Rows.RECORDS && order != Order.NONE;
  }

  /** Whether the first records are the answer, so that the others need not be read. */
  public boolean endsEarly() {
    return rows == Rows.RECORDS && order == Order.NONE && limit < NO_LIMIT;
  }

  /** Whether the input is read more than once, so that a stream must be stored first. */
  public boolean rereadsInput() {
    return rows == Rows.MATCHED_RECORDS || counters > 0;
  }

  /** Whether saved counts will do for an input. Of B, only the keys are ever needed. */
  public boolean takesCounts(int input) {
    return rows != Rows.FIELDS && (!keepsRecords() || joins() && input > 0);
  }

  private boolean listsKeys() {
    return rows == Rows.KEYS || rows == Rows.REPEATS;
  }

  public boolean takesGroups() {
    return !listsKeys() && rows != Rows.MEMBERS && rows != Rows.GAPS && counters == 0;
  }

  public boolean takesSums() {
    return rows != Rows.MEMBERS && !takesNumbers();
  }

  /** Whether only the first rows by weight are wanted. */
  public boolean isTopN() {
    return order == Order.WEIGHT && (ties || limit < NO_LIMIT);
  }

  /** Whether keys that cannot be among those rows need not be counted exactly. */
  public boolean mayPrune() {
    return isTopN() && !shares && (ties || limit <= LONGEST_PRUNED);
  }

  /** Whether shares of the keys can be merged on several machines, and then be put together. */
  public boolean isReducible() {
    return rows == Rows.COUNTS || rows == Rows.SAVED_COUNTS || listsKeys() || rows == Rows.FIELDS;
  }
}
