package bigcount.command;

/** What a command needs from the plan. Each is independent of the others. */
public enum Trait {
  /** Keys are numbers, whether or not the user said so. */
  TAKES_NUMBERS,
  /** It reads no keys and passes on every byte, so no input is decoded or taken for counts. */
  TAKES_RAW_BYTES,
  /** The answer lists text keys in order, which is cheapest if workers cut them by ranges. */
  ORDERS_KEYS,
  /**
   * Groups and sums are ranked in a second merge, which takes its ranges from a sample of hashed
   * keys.
   */
  RANKS_TOTALS,
  /** The merge may pass over all but a few keys. */
  WANTS_ONLY_LEADERS,
  /** The input is read more than once, so a stream must be stored first. */
  REREADS_INPUT,
  /** It takes the records themselves, in order; saved counts will not do. */
  KEEPS_RECORDS,
  /** It keeps records whose value is missing. */
  KEEPS_KEYLESS,
  /** Whole records go into the ranges of their keys, which are text even if numeric. */
  SORTS_RECORDS,
  /** It writes the records of all its inputs below one header. */
  MIXES_RECORDS,
  /** Saved counts must have no groups. */
  REFUSES_GROUPS,
  /** Saved counts must have no sums. */
  REFUSES_SUMS
}
