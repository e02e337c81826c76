package bigcount.cli;

import bigcount.base.ByteBuilder;
import bigcount.base.NumberParser;
import bigcount.base.Vector;
import bigcount.query.Condition;
import bigcount.query.Expression;
import bigcount.query.ExpressionParser;
import bigcount.query.Field;
import bigcount.query.Figures;
import bigcount.query.Measure;
import bigcount.value.time.DurationParser;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reads the columns of group's table, and finds those that its options name. */
final class TableColumns {
  private final Arguments arguments;
  private final List<String> names = new ArrayList<>();
  private final int groups;
  private final List<Measure> measures;
  private final List<Expression> having = new ArrayList<>();

  /** The names of the columns that are printed. */
  private final List<String> shown;

  final Figures figures;

  TableColumns(Arguments arguments) {
    this.arguments = arguments;
    MeasureOptions options = new MeasureOptions(arguments);
    measures = options.read();
    for (String group : arguments.fields(Flag.BY)) {
      names.add(Field.of(group).label());
    }
    groups = names.size();
    for (Measure measure : measures) {
      names.add(measure.name());
    }
    int hidden = options.hidden.size();
    shown = names.subList(0, names.size() - hidden);
    for (String text : arguments.all(Flag.HAVING)) {
      having.add(new ExpressionParser(Flag.HAVING.longForm(), text, shown).test());
    }
    boolean ordered = arguments.has(Flag.ORDER_COLUMN);
    boolean lowestFirst = arguments.has(Flag.LOWEST_FIRST);
    if (lowestFirst && !ordered) {
      throw arguments.usage("-r needs --order COLUMN");
    }
    int order =
        ordered ? find(Flag.ORDER_COLUMN, arguments.text(Flag.ORDER_COLUMN)) : Figures.BY_GROUP;
    figures = new Figures(Figures.Form.TABLE, names, measures, hidden, having, order, lowestFirst);
    for (Condition test : Expression.leaves(Condition.class, having)) {
      check(test);
    }
    for (int column = groups; column < names.size(); column++) {
      if (isFormula(column)) {
        checkFormula(column);
      }
    }
  }

  private int find(Flag flag, String typed) {
    int found = Figures.columnOf(typed, shown);
    if (found < 0) {
      String columns = "the columns are " + String.join(", ", shown) + ", or 1 to " + shown.size();
      throw arguments.usage(flag.longForm() + " names no column '" + typed + "'; " + columns);
    }
    return found;
  }

  private boolean isFormula(int column) {
    return column >= groups && measures.get(column - groups).kind() == Measure.Kind.FORMULA;
  }

  private void checkFormula(int column) {
    String name = names.get(column);
    if (Collections.frequency(names, name) > 1) {
      throw arguments.usage("two columns are named '" + name + "'; give --let another name");
    }
    for (String field : Expression.fields(List.of(measures.get(column - groups).expression()))) {
      int used = Figures.columnOf(field, names);
      if (used < 0 || used >= column && isFormula(used)) {
        throw arguments.usage(
            "--let %s has aggregates, so %s must be in one too, as in sum(%2$s), or be an earlier column"
                .formatted(name, field));
      }
    }
  }

  /** A figure has no unit, so 5% would be taken for 5. A formula may be a duration. */
  private void check(Condition test) {
    int column = find(Flag.HAVING, test.field());
    ByteBuilder value = new ByteBuilder(0).add(test.literal());
    boolean duration =
        isFormula(column)
            && new DurationParser().parse(value.array(), 0, value.size(), new Vector(), 0);
    if (test.namedField() != null) {
      find(Flag.HAVING, test.namedField());
    } else if (column >= groups
        && measures.get(column - groups).kind().givesNumbers()
        && !(test.operator().takesPattern() || duration || figures.namesColumn(test))
        && !new NumberParser().scan(value.array(), 0, value.size())) {
      String problem = "--having needs a plain number to compare " + names.get(column) + " with";
      throw arguments.usage(problem + ", not '" + test.value() + "'");
    }
  }
}
