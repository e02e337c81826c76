package bigcount.cli;

import bigcount.base.ByteBuilder;
import bigcount.base.NumberParser;
import bigcount.query.Condition;
import bigcount.query.Expression;
import bigcount.query.Field;
import bigcount.query.Figures;
import bigcount.query.Measure;
import java.util.ArrayList;
import java.util.List;

/** Finds the columns of group's table that --order and --having name. */
final class TableColumns {
  private final Arguments arguments;
  private final List<Measure> measures;
  final List<String> names = new ArrayList<>();
  private final int groupFields;

  TableColumns(Arguments arguments, List<String> groups, List<Measure> measures) {
    this.arguments = arguments;
    this.measures = measures;
    groupFields = groups.size();
    for (String group : groups) {
      names.add(Field.of(group).label());
    }
    for (Measure measure : measures) {
      names.add(measure.name());
    }
  }

  int find(Flag flag, String typed) {
    int found = Figures.columnOf(typed, names);
    if (found < 0) {
      String columns = "the columns are " + String.join(", ", names) + ", or 1 to " + names.size();
      throw arguments.usage(flag.longForm() + " names no column '" + typed + "'; " + columns);
    }
    return found;
  }

  /** A name such as count(status>=500) holds an operator itself, so names are looked for first. */
  Expression having(String text) {
    String start = "";
    for (String name : names) {
      boolean leads = name.endsWith(")") && text.regionMatches(true, 0, name, 0, name.length());
      start = leads && name.length() > start.length() ? name : start;
    }
    String quoted = start.isEmpty() ? "" : '"' + start.replace("\"", "\"\"") + '"';
    Condition test =
        MeasureOptions.test(arguments, Flag.HAVING, quoted + text.substring(start.length()));
    int column = find(Flag.HAVING, test.field());
    ByteBuilder value = new ByteBuilder(0).add(test.literal());
    if (column >= groupFields
        && measures.get(column - groupFields).kind().givesNumbers()
        && !test.operator().takesPattern()
        && !new NumberParser().scan(value.array(), 0, value.size())) {
      String problem = "--having needs a plain number to compare " + names.get(column) + " with";
      throw arguments.usage(problem + ", not '" + test.value() + "'");
    }
    return test;
  }
}
