package bigcount.query;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The fields that a command reads beside its key, through a {@link FieldSink}. A record counts even
 * if it lacks them.
 *
 * @param numbers those that are, or may be, read as numbers
 * @param times those that are, or may be, read as times
 * @param tests whose outcome is wanted, though they drop no record
 */
public record OtherFields(
    List<String> texts, List<String> numbers, List<String> times, List<Expression> tests, Use use) {
  /** What the fields are to the command. */
  public enum Use {
    /** The user named them, so it is an error if no record has one. */
    NAMED,
    /** The command looks whether they are there. */
    PROBED,
    /** Each field that an input has is read too, and may be a number or a time. */
    EVERY
  }

  public static final OtherFields NONE =
      new OtherFields(List.of(), List.of(), List.of(), List.of(), Use.NAMED);

  public static final OtherFields EVERY =
      new OtherFields(List.of(), List.of(), List.of(), List.of(), Use.EVERY);

  /** The limit on every field, since each takes some kilobytes in every reader. */
  public static final int MOST = 4000;

  /**
   * Stands for the field behind the last that the first rows have, where rows may be of any width.
   */
  public static final String BEYOND_LAST = "\0";

  public OtherFields withTexts(List<String> more) {
    List<String> all = new ArrayList<>(texts);
    all.addAll(more);
    return new OtherFields(all, numbers, times, tests, use);
  }

  public boolean every() {
    return use == Use.EVERY;
  }

  public static void checkCount(int fields) {
    if (fields > MOST) {
      String problem = "the input has more than the limit of " + Sizes.grouped(MOST) + " fields";
      throw new Failure(problem + "; choose some first, with cut or jq");
    }
  }

  /** Whether the field is read as a number for a use that would not take a time or text as well. */
  boolean needsNumbers(String field) {
    return Collections.frequency(numbers, field) > Collections.frequency(times, field);
  }

  public List<String> all() {
    List<String> all = new ArrayList<>(texts);
    all.addAll(numbers);
    all.addAll(times);
    all.addAll(Expression.fields(tests));
    return all;
  }
}
