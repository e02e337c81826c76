package bigcount.merge;

/** Which keys of the left side come out of a merge. */
public enum Join {
  /** All of them; there is no right side. */
  ALL,
  /** Those that are on the right too, with the counts of both sides added. */
  COMMON,
  /** Those that are not on the right. */
  LEFT_ONLY;

  boolean keeps(boolean onRight) {
    return this == ALL || onRight == (this == COMMON);
  }
}
