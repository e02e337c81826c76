package bigcount.engine.merge;

/** Which keys come out of a merge. */
public enum Join {
  /** All of them; there is no right side. */
  ALL,
  /** Those that are on the right too, with the counts of both sides added. */
  COMMON,
  /** Those that are not on the right. */
  LEFT_ONLY,
  /** Those of both sides, in {@link Order#ANY}, with the columns of {@link SideWeights}. */
  EITHER;

  boolean keeps(boolean onRight) {
    return this == ALL || this == EITHER || onRight == (this == COMMON);
  }
}
