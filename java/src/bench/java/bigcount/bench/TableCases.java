package bigcount.bench;

import static bigcount.bench.Program.bigcount;
import static bigcount.bench.Program.duckdb;

import java.util.ArrayList;
import java.util.List;

/** All the figures of describe, from one reading of a table. */
final class TableCases {

  /** DuckDB is told each column's type, which bigcount must find out. */
  private static final List<String> ORDER_COLUMNS =
      List.of("id BIGINT", "name TEXT", "city TEXT", "amount DECIMAL(9,2)", "note TEXT");

  private TableCases() {}

  static List<Case> all() {
    return List.of(
        Case.of(
            "tables/describe",
            3.5,
            bigcount("describe orders.csv").answeredBy(Case.rounded(1)),
            duckdb(describe()).answeredBy(Case.rounded(0))));
  }

  private static String describe() {
    List<String> types = new ArrayList<>();
    List<String> selects = new ArrayList<>();
    for (String column : ORDER_COLUMNS) {
      String[] words = column.split(" ");
      types.add(words[0] + ": '" + words[1] + "'");
      selects.add(describe(selects.size(), words[0], words[1]));
    }
    return ("WITH t AS NOT MATERIALIZED (FROM read_csv('orders.csv', auto_detect=false, header=true, quote='\"', escape='\"', columns={%s}))"
            + " SELECT * EXCLUDE (place) FROM (%s) ORDER BY place")
        .formatted(String.join(", ", types), String.join(" UNION ALL ", selects));
  }

  private static String describe(int place, String name, String type) {
    String shown = type.equals("TEXT") ? "text" : type.equals("BIGINT") ? "integer" : "decimal";
    // Ties go in byte order. The ids start at 1, which is first in either order, so they need no
    // cast.
    String tie = shown.equals("decimal") ? "k::TEXT" : "k";
    String filled = " FILTER (k IS NOT NULL)";
    String cell = "replace((%s)::TEXT, chr(10), '\\n')";
    return String.join(
            ", ",
            "SELECT " + place + " place",
            "'" + name + "'",
            "'" + shown + "'",
            "sum(c)" + filled,
            "coalesce(sum(c) FILTER (k IS NULL), 0)",
            "count(k)",
            cell.formatted("min(k)"),
            cell.formatted("max(k)"),
            cell.formatted("(min({c: -c, k: " + tie + "})" + filled + ").k"),
            "max(c)" + filled)
        + " FROM (SELECT "
        + name
        + " k, count(*) c FROM t GROUP BY k)";
  }
}
