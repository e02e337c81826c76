package bigcount.query;

/** Which keys of two inputs, left and right, are in the answer. */
public enum Join {
  /** All of them; there is no right side. */
  ALL,
  /** Those that are on the right too, with the counts of both sides added. */
  COMMON,
  /** Those that are not on the right. */
  LEFT_ONLY,
  /** Those of both sides, in any order, with the weight of each side. */
  EITHER;

  public boolean keeps(boolean onRight) {
    return this == ALL || this == EITHER || onRight == (this == COMMON);
  }
}
