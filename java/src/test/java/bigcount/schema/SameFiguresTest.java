package bigcount.schema;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Failure;
import bigcount.job.run.InProcess;
import bigcount.schema.TypedColumn.Cell;
import bigcount.schema.TypedColumn.Kind;
import bigcount.support.Choices;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/**
 * A field's figures are the same, or are refused, whichever other fields and filters the command
 * names, whichever command asks, and whether the records are added in one run or in several. Where
 * all columns are written in one style, they are also the true ones.
 */
class SameFiguresTest {
  private static final String WAYS_OUT = "(?s).*(--decimal|--date-order|--time-format).*";

  private final List<TypedColumn> columns = new ArrayList<>();

  /** Each figure as it was first seen, and what gave it. */
  private final Map<String, String> figures = new HashMap<>();

  private final Map<String, String> witnesses = new HashMap<>();

  private Choices luck;
  private InProcess bigcount;
  private String separator;
  private int rows;
  private String table;

  @Property(tries = 80)
  void aFieldHasOneSetOfFigures(@ForAll long seed) {
    luck = new Choices(seed);
    columns.clear();
    figures.clear();
    separator = luck.pick(",", ";", "\t");
    rows = 2 + luck.size(200);
    boolean comma = luck.oneIn(2);
    boolean dayFirst = luck.oneIn(2);
    boolean oneStyle = !luck.oneIn(3);
    for (int count = 2 + luck.below(4); columns.size() < count; ) {
      boolean odd = !oneStyle && luck.oneIn(2);
      columns.add(
          new TypedColumn("field" + columns.size(), rows, comma != odd, dayFirst != odd, luck));
    }
    TypedColumn column = columns.get(0);
    try (InProcess runner = new InProcess()) {
      bigcount = runner.limit(1 + luck.below(2), 32 << 20);
      table = write("table", 0, rows);
      if (oneStyle && settlesItsMark(column)) {
        noteTruth(column);
      }
      askForExtremes(column.name);
      if (column.kind == Kind.NUMBER) {
        askForNumbers(column.name);
      }
      if (column.kind == Kind.NUMBER || column.kind == Kind.DATE) {
        askForTotals(column.kind == Kind.NUMBER ? "-f all --sum field0" : "-f field0:month");
      }
    }
    Statistics.label("outcome")
        .coverage(outcomes -> outcomes.check("answered").percentage(share -> share > 70));
  }

  /** Where nothing shows otherwise, 1.200 has a decimal point, except between semicolons. */
  private boolean settlesItsMark(TypedColumn column) {
    return column.kind != Kind.NUMBER
        || separator.equals(";")
        || column.cells.stream()
            .noneMatch(cell -> cell.text().matches("\\$?[1-9]\\d{0,2}\\.\\d{3}"));
  }

  private void noteTruth(TypedColumn column) {
    List<Cell> sorted = column.sorted();
    note("min", column.printed(sorted.get(0)), "the truth");
    note("max", column.printed(sorted.get(sorted.size() - 1)), "the truth");
    note(
        "distinct", Long.toString(sorted.stream().map(Cell::text).distinct().count()), "the truth");
    if (column.kind == Kind.NUMBER) {
      BigDecimal sum = sorted.stream().map(Cell::worth).reduce(BigDecimal.ZERO, BigDecimal::add);
      note("sum", sum.stripTrailingZeros().toPlainString(), "the truth");
    }
  }

  private void askForExtremes(String field) {
    String extremes = "group --min " + field + " --max " + field + " --distinct " + field;
    ask(extremes, 1, "min", "max", "distinct");
    ask(extremes + otherFigure() + filter(), 1, "min", "max", "distinct");
    ask("describe" + filter(), 1, null, null, null, null, "distinct", "min", "max");
  }

  private void askForNumbers(String field) {
    ask("group --sum " + field + " --median " + field, 1, "sum", "median");
    ask("group --sum " + field + otherFigure() + filter(), 1, "sum");
    ask("stats -f " + field + filter(), 1, null, "sum", "min", null, "median", null, null, "max");
    ask("median -f " + field + filter(), 0, "median");
    ask("count -f all --sum " + field + filter(), 0, "sum");
  }

  /** The same counts from one run over the table, and from a run for each of its parts. */
  private void askForTotals(String options) {
    String count = "count --order key " + options;
    note("totals", answer(count, table), count);
    String total = bigcount.path("total");
    for (int from = 0; from < rows; ) {
      int to = Math.min(rows, from + 1 + luck.below(rows));
      if (answer("count " + options + " --add-to " + total, write("part" + from, from, to))
          == null) {
        return;
      }
      from = to;
    }
    note("totals", answer("count --order key", total), "--add-to");
  }

  private String otherFigure() {
    TypedColumn other = columns.get(1 + luck.below(columns.size() - 1));
    return (other.kind == Kind.NUMBER ? " --sum " : " --max ") + other.name;
  }

  /** One that every row passes, or none. */
  private String filter() {
    TypedColumn other = columns.get(1 + luck.below(columns.size() - 1));
    boolean compares = other.kind == Kind.NUMBER && other.sorted().size() == rows;
    return compares
        ? " --where " + other.name + ">=0"
        : luck.pick("", " --where id>0", " --where all=x", " --vgrep nowhere");
  }

  /** Notes the cells of one line of the answer as figures. An empty one is a refusal. */
  private void ask(String words, int line, String... names) {
    String answer = answer(words, table);
    String[] cells = answer == null ? new String[0] : answer.split("\n")[line].split("\t", -1);
    for (int index = 0; index < Math.min(names.length, cells.length); index++) {
      if (names[index] != null && !cells[index].isEmpty()) {
        note(names[index], cells[index], words);
      }
    }
  }

  /** Null if it is refused, with an option that would settle it. */
  private String answer(String words, String input) {
    try {
      String output = bigcount.output(words, input);
      Statistics.label("outcome").collect("answered");
      return output;
    } catch (Failure refusal) {
      Statistics.label("outcome").collect("refused");
      assertTrue(
          refusal.getMessage().matches(WAYS_OUT),
          () -> refusal.getMessage() + " from " + words + " on\n" + text(0, rows));
      return null;
    }
  }

  private void note(String figure, String value, String witness) {
    if (value != null && figures.putIfAbsent(figure, value) == null) {
      witnesses.put(figure, witness);
    } else if (value != null) {
      assertEquals(
          figures.get(figure),
          value,
          () ->
              figure
                  + " by "
                  + witnesses.get(figure)
                  + " and by "
                  + witness
                  + " on\n"
                  + text(0, rows));
    }
  }

  private String write(String name, int from, int to) {
    return bigcount.write(name + (separator.equals("\t") ? ".tsv" : ".csv"), text(from, to));
  }

  /** Behind the columns stand one that numbers the rows, and one that is the same in all. */
  private String text(int from, int to) {
    StringBuilder text = new StringBuilder();
    columns.forEach(column -> text.append(column.name).append(separator));
    text.append("id").append(separator).append("all\n");
    for (int row = from; row < to; row++) {
      for (TypedColumn column : columns) {
        String cell = column.cells.get(row).text();
        text.append(cell.contains(separator) ? '"' + cell + '"' : cell).append(separator);
      }
      text.append(row + 1).append(separator).append("x\n");
    }
    return text.toString();
  }
}
