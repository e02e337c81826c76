package bigcount.cli;

import bigcount.command.Command;
import bigcount.engine.rows.RowRule;
import bigcount.print.listing.CountRange;
import bigcount.query.Join;
import java.util.List;

/** bigcount common and bigcount diff. */
final class JoinSpec extends JobSpec {
  static final Spec COMMON =
      new JoinSpec(
          "print the keys that are in both inputs",
          "common a.txt b.txt",
          "common --rows -f email export.csv customers.csv");
  static final Spec DIFF =
      new JoinSpec(
          "print the keys that are in A and not in B",
          "diff today.txt yesterday.txt",
          "diff --rows -f email --field-b 0 export.csv unsubscribed.txt");

  private JoinSpec(String summary, String... examples) {
    super(
        "A B",
        summary,
        List.of(Flag.WHOLE_ROWS, Flag.FIELD_B, Flag.OUTPUT, Flag.ORDER, Flag.FORMAT, Flag.CHART),
        examples);
  }

  @Override
  Command command(Arguments arguments) {
    if (arguments.has(Flag.WHOLE_ROWS)) {
      return selectRows(arguments, this == COMMON ? RowRule.Kind.IN_B : RowRule.Kind.NOT_IN_B, 0);
    }
    return UniqSpec.keys(arguments, CountRange.ANY, this == COMMON ? Join.COMMON : Join.LEFT_ONLY);
  }
}
