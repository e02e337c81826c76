package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.join.JoinRows;
import bigcount.query.Field;
import bigcount.query.step.Steps;
import bigcount.value.key.FieldList;
import java.util.List;

/** bigcount join. */
final class JoinRowsSpec extends JobSpec {
  JoinRowsSpec() {
    super(
        "A B",
        "print A's records with the fields of B's that have the same key",
        List.of(Flag.FIELD_B, Flag.TAKE, Flag.LEFT, Flag.OUTPUT),
        "join -f customer --field-b id --take country orders.csv customers.csv",
        "join --left --log -f ip --field-b 1 access.log owners.tsv");
  }

  /** A list has no records to add to, and an empty key matches nothing. */
  @Override
  boolean takes(Flag shared) {
    return shared != Flag.EACH && shared != Flag.KEEP_EMPTY;
  }

  @Override
  Command command(Arguments arguments) {
    List<String> take =
        arguments.has(Flag.TAKE) ? FieldList.split(arguments.text(Flag.TAKE)) : List.of();
    for (String field : take) {
      if (field.isBlank()) {
        throw arguments.invalid(Flag.TAKE, "names, or numbers from 1");
      }
      if (Steps.findItems(Field.of(field).steps())) {
        throw arguments.invalid(Flag.TAKE, "fields that have one value each");
      }
    }
    return new JoinRows(arguments.has(Flag.LEFT), take, null, destination(arguments));
  }
}
