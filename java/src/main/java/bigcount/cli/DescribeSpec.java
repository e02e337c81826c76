package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.describe.Describe;
import bigcount.print.Destination;
import bigcount.query.OtherFields;
import java.util.List;

/** bigcount describe. */
final class DescribeSpec extends JobSpec {
  DescribeSpec() {
    super(
        "[FILE...]",
        "print the type, counts, range and most frequent value of every field",
        List.of(Flag.OUTPUT, Flag.FORMAT),
        "describe export.csv",
        "describe --log access.log");
  }

  @Override
  boolean takes(Flag shared) {
    return !KeyOptions.OF_KEY_ALONE.contains(shared);
  }

  @Override
  OtherFields otherFields(Arguments arguments) {
    return OtherFields.EVERY;
  }

  @Override
  Command command(Arguments arguments) {
    Destination destination = table(arguments);

    int asked =
        KeyOptions.read(arguments, new Describe(0, destination), OtherFields.EVERY).fields().size();
    return new Describe(asked, destination);
  }
}
