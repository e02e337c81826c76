package bigcount.bench;

import static bigcount.bench.Program.bigcount;
import static bigcount.bench.Program.duckdb;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Figures for each group: the questions of H2O's db-benchmark and of the One Billion Row Challenge,
 * taxi trips, and a log. Both sides read the text, and print the groups in order.
 */
final class GroupCases {
  private static final String LOG = Sql.requests("access.log");
  private static final String H2O =
      Sql.typed(
          "h2o.csv",
          "id1 TEXT, id2 TEXT, id3 TEXT, id4 INT, id5 INT, id6 INT, v1 INT, v2 INT, v3 DOUBLE");
  private static final String TRIP_COLUMNS =
      "vendor INT, pickup TIMESTAMP, dropoff TIMESTAMP, passengers INT, distance DOUBLE, rate INT, stored TEXT, from_zone INT, to_zone INT, payment INT, fare DOUBLE, extra DOUBLE, tax DOUBLE, tip DOUBLE, tolls DOUBLE, surcharge DOUBLE, total DOUBLE";
  static final String TRIPS = Sql.typed("trips.csv", TRIP_COLUMNS);

  private GroupCases() {}

  static List<Case> all() {
    return Stream.of(h2o(), weatherAndTrips(), log()).flatMap(List::stream).toList();
  }

  private static List<Case> h2o() {
    return List.of(
        h2o("sum", 2.5, "id1", "--sum v1", "sum(v1)"),
        h2o("two-keys", 2.2, "id1,id2", "--sum v1", "sum(v1)"),
        h2o("many-texts", 1.5, "id3", "--sum v1 --mean v3", "sum(v1), avg(v3)"),
        h2o("means", 2.2, "id4", "--mean v1 --mean v2 --mean v3", "avg(v1), avg(v2), avg(v3)"),
        h2o("many-ints", 1.5, "id6", "--sum v1 --sum v2 --sum v3", "sum(v1), sum(v2), sum(v3)"),
        h2o("median", 2, "id4,id5", "--median v3", "median(v3)"),
        h2o("extremes", 1.5, "id3", "--max v1 --min v2", "max(v1), min(v2)"),
        h2o("six-keys", 3, "id1,id2,id3,id4,id5,id6", "--sum v3 --count", "sum(v3), count(*)"));
  }

  private static Case h2o(String name, double target, String keys, String options, String figures) {
    return table(
        "h2o-" + name,
        target,
        "group --by %s %s h2o.csv".formatted(keys, options),
        byGroup(keys, figures, H2O));
  }

  private static List<Case> weatherAndTrips() {
    List<String> distinct = new ArrayList<>();
    for (String column : TRIP_COLUMNS.split(", ")) {
      distinct.add("count(DISTINCT " + column.split(" ")[0] + ")");
    }
    // Reading the time as a date is faster than casting it.
    String days = TRIPS.replace("TIMESTAMP", "DATE");
    String weather = Sql.read("weather.txt", ";", "name: 'TEXT', t: 'DOUBLE'");
    return List.of(
        table(
            "weather",
            2.5,
            "group -d ';' --no-header --by 1 --min 2 --mean 2 --max 2 weather.txt",
            byGroup("name", "min(t), avg(t), max(t)", weather)),
        table(
            "trips",
            2.2,
            "group --by pickup:day --count-if 'tip>0' --mean distance --sum total trips.csv",
            byGroup("pickup", "count_if(tip > 0), avg(distance), sum(total)", days)),
        // DuckDB does less here: it finds no types, extremes or most frequent values.
        Case.of(
            "groups/trips-describe",
            2,
            bigcount("describe trips.csv").answeredBy("sed 1d " + Workshop.RESULT + " | cut -f 5"),
            duckdb("SELECT unnest([%s]) FROM %s".formatted(String.join(", ", distinct), TRIPS))));
  }

  private static List<Case> log() {
    String worst =
        "SELECT %s p, count(*) c, count_if(status >= 400) e FROM %s GROUP BY p HAVING c >= 100 ORDER BY e DESC, p LIMIT 10";
    String hour =
        "FROM (SELECT time[14:15] h, count(*) c, %s k FROM %s GROUP BY ALL) QUALIFY row_number() OVER (PARTITION BY h ORDER BY c DESC, k) <= 3 ORDER BY h, c DESC, k";
    return List.of(
        table(
            "paths",
            2.5,
            "group --log --by path --count --sum bytes --median bytes --distinct ip access.log",
            byGroup(Sql.PATH, "count(*), sum(bytes), median(bytes), count(DISTINCT ip)", LOG)),
        table(
            "worst",
            2.2,
            "group --log --by path --count --count-if 'status>=400' --having 'count>=100' --order 3 -n 10 access.log",
            worst.formatted(Sql.PATH, LOG)),
        Case.of(
            "groups/distinct",
            2.2,
            bigcount("distinct --log --by day access.log"),
            duckdb(Sql.clientsOfEachDay("access.log"))),
        Case.of(
            "groups/top",
            2.2,
            bigcount("top -n 3 --log -f path --by hour access.log"),
            duckdb(hour.formatted(Sql.PATH, LOG))),
        Case.of(
                "groups/median",
                2,
                bigcount("median --log -f bytes --by path access.log"),
                duckdb(byGroup(Sql.PATH, "median(bytes)", LOG)))
            .answeredBy(Case.rounded(0)));
  }

  private static String byGroup(String keys, String figures, String source) {
    return "SELECT %1$s, %2$s FROM %3$s GROUP BY %1$s ORDER BY %1$s"
        .formatted(keys, figures, source);
  }

  /** Only bigcount prints a header. */
  private static Case table(String name, double target, String arguments, String select) {
    return Case.of(
        "groups/" + name,
        target,
        bigcount(arguments).answeredBy(Case.rounded(1)),
        duckdb(select).answeredBy(Case.rounded(0)));
  }
}
