package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.Groups;
import bigcount.engine.aggregate.GroupQuery;
import bigcount.engine.aggregate.Measure;
import bigcount.print.Destination;
import bigcount.query.OtherFields;
import java.util.ArrayList;
import java.util.List;

/** bigcount group. */
final class GroupSpec extends JobSpec {
  GroupSpec() {
    super(
        "[FILE...]",
        "print a table of counts, sums, quantiles and more for each group",
        ownFlags(),
        "group --by city --count --mean age --max age users.csv",
        "group --log --by day --distinct ip --share 'status>=500' access.log",
        "group --log --by page --count --sum bytes --order 3 -n 10 access.log");
  }

  private static List<Flag> ownFlags() {
    List<Flag> flags =
        new ArrayList<>(
            List.of(Flag.BY, Flag.HAVING, Flag.ORDER_COLUMN, Flag.LOWEST_FIRST, Flag.ROWS));
    for (Flag flag : Flag.values()) {
      if (flag.group == Flag.Group.AGGREGATE) {
        flags.add(flag);
      }
    }
    flags.addAll(List.of(Flag.OUTPUT, Flag.FORMAT, Flag.CHART));
    return flags;
  }

  @Override
  boolean takes(Flag shared) {
    return !KeyOptions.OF_KEY_ALONE.contains(shared);
  }

  @Override
  OtherFields otherFields(Arguments arguments) {
    return Measure.fieldsOf(MeasureOptions.read(arguments));
  }

  @Override
  Command command(Arguments arguments) {
    List<String> groups = KeyOptions.fields(arguments, Flag.BY);
    List<Measure> measures = MeasureOptions.read(arguments);
    TableColumns columns = new TableColumns(arguments, groups, measures);
    List<GroupQuery.Having> having = new ArrayList<>();
    for (String text : arguments.all(Flag.HAVING)) {
      having.add(columns.having(text));
    }
    if (arguments.has(Flag.LOWEST_FIRST) && !arguments.has(Flag.ORDER_COLUMN)) {
      throw arguments.usage("-r needs --order COLUMN");
    }
    int order =
        arguments.has(Flag.ORDER_COLUMN)
            ? columns.find(Flag.ORDER_COLUMN, arguments.text(Flag.ORDER_COLUMN))
            : GroupQuery.BY_GROUP;
    long limit = arguments.number(Flag.ROWS, 0, Long.MAX_VALUE, Long.MAX_VALUE);
    GroupQuery query =
        new GroupQuery(
            groups.size(), measures, having, order, arguments.has(Flag.LOWEST_FIRST), limit);
    Destination destination = table(arguments);
    return new Groups(groups, query, destination.chart() ? destination.asTable() : destination);
  }
}
