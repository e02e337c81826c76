package bigcount.value;

/**
 * Why a parser turned a value down.
 *
 * @param problem follows the value in a message, as in "is no number"
 * @param advice the way out; null if that is to mend the value or to skip it
 * @param needsOption whether the value is good but has two readings, so that --skip-bad must not
 *     lose it
 */
public record Misfit(String problem, String advice, boolean needsOption) {
  /** The value is empty, or is a mark for "no value". There is only this one. */
  public static final Misfit MISSING = bad("is missing", null);

  public static Misfit bad(String problem, String advice) {
    return new Misfit(problem, advice, false);
  }

  public static Misfit open(String problem, String advice) {
    return new Misfit(problem, advice, true);
  }
}
