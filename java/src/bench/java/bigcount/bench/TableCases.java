package bigcount.bench;

import static bigcount.bench.Program.bigcount;
import static bigcount.bench.Program.duckdb;

import java.util.ArrayList;
import java.util.List;

/** Whole tables of figures from one reading: group and describe. */
final class TableCases {
  private static final String LOG = Sql.requests("access.log");

  /** DuckDB is told each column's type, which bigcount must find out. */
  private static final List<String> ORDER_COLUMNS =
      List.of("id BIGINT", "name TEXT", "city TEXT", "amount DECIMAL(9,2)", "note TEXT");

  private TableCases() {}

  static List<Case> all() {
    String several =
        "SELECT %s p, count(*), sum(bytes), median(bytes), count(DISTINCT ip) FROM %s GROUP BY p ORDER BY p";
    String worst =
        "SELECT %s p, count(*) c, count_if(status >= 400) e FROM %s GROUP BY p HAVING c >= 100 ORDER BY e DESC, p LIMIT 10";
    return List.of(
        Case.of(
                "tables/group",
                2,
                bigcount(
                    "group --log --by path --count --sum bytes --median bytes --distinct ip access.log"),
                duckdb(several.formatted(Sql.PATH, LOG)))
            .answeredBy(rows("path", "4")),
        Case.of(
                "tables/worst",
                2,
                bigcount(
                    "group --log --by path --count --count-if 'status>=400' --having 'count>=100' --order 3 -n 10 access.log"),
                duckdb(worst.formatted(Sql.PATH, LOG)))
            .answeredBy(rows("path", "")),
        Case.of("tables/describe", 2, bigcount("describe orders.csv"), duckdb(describe()))
            .answeredBy(rows("field", "6 7 8")));
  }

  /** The rows without bigcount's header, and with one spelling for the numbers of some columns. */
  private static String rows(String firstName, String columns) {
    String program =
        "BEGIN { n = split(\"%s\", c, \" \") } $1 != \"%s\" { for (i = 1; i <= n; i++) if ($c[i] ~ /^[0-9.]+$/) $c[i] = sprintf(\"%%.4f\", $c[i]); print }";
    return "awk -F '\\t' -v OFS='\\t' '"
        + program.formatted(columns, firstName)
        + "' "
        + Workshop.RESULT;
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
            cell.formatted("(min({c: -c, k: k})" + filled + ").k"),
            "max(c)" + filled)
        + " FROM (SELECT "
        + name
        + " k, count(*) c FROM t GROUP BY k)";
  }
}
