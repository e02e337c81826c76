package bigcount.cli;

import bigcount.command.Command;
import bigcount.listing.CountRange;
import bigcount.merge.Join;
import bigcount.rows.RowRule;
import java.util.List;

/** bigcount common and bigcount diff. */
final class JoinSpec extends JobSpec {
  private final Join join;

  private JoinSpec(Join join, String operands, String summary, String... examples) {
    super(
        operands,
        summary,
        List.of(Flag.WHOLE_ROWS, Flag.FIELD_B, Flag.OUTPUT, Flag.ORDER, Flag.FORMAT, Flag.CHART),
        examples);
    this.join = join;
  }

  static JoinSpec common() {
    return new JoinSpec(
        Join.COMMON, "A B", "print the keys that are in both inputs", "common a.txt b.txt");
  }

  static JoinSpec diff() {
    return new JoinSpec(
        Join.LEFT_ONLY,
        "A B",
        "print the keys that are in A and not in B",
        "diff today.txt yesterday.txt",
        "diff --rows -f email --field-b 0 export.csv unsubscribed.txt");
  }

  @Override
  Command command(Arguments arguments) {
    if (arguments.has(Flag.WHOLE_ROWS)) {
      return selectRows(
          arguments, join == Join.COMMON ? RowRule.Kind.IN_B : RowRule.Kind.NOT_IN_B, 0);
    }
    return UniqSpec.keys(arguments, CountRange.ANY, join);
  }
}
