package bigcount.engine.table;

/** What a worker does with the keys that are unlikely to lead, if only leaders are wanted. */
public enum RareKeys {
  /** It counts them like the others. */
  COUNTED,
  /** It drops them, since another pass over the input is cheap. */
  DROPPED,
  /** It stores their rows as they come, for the merge to count if it must. */
  SET_ASIDE
}
