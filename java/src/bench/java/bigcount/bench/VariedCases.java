package bigcount.bench;

import static bigcount.bench.Program.bigcount;
import static bigcount.bench.Program.duckdb;

import java.util.List;
import java.util.stream.Stream;

/**
 * Everyday jobs on logs, exports and corpora. Their geometric mean is the benchmark's one figure.
 */
final class VariedCases {
  static final String PREFIX = "varied/";

  private VariedCases() {}

  static List<Case> all() {
    return Stream.of(logs(), exports(), corpora(), interfaces()).flatMap(List::stream).toList();
  }

  static Case of(String name, double target, String arguments, String select) {
    return Case.of(PREFIX + name, target, bigcount(arguments), duckdb(select));
  }

  /** Only bigcount prints a header, and only its figures are exact. */
  static Case table(String name, double target, String arguments, String select) {
    return Case.of(
        PREFIX + name,
        target,
        bigcount(arguments).answeredBy(Case.rounded(1)),
        duckdb(select).answeredBy(Case.rounded(0)));
  }

  /** DuckDB prints the same table, in the order of the input unless the query has one. */
  static Case rows(String name, String arguments, String select) {
    String copy = "COPY (%s) TO '%s' (FORMAT csv)".formatted(select, Workshop.RESULT);
    return Case.of(
        PREFIX + name, 2, bigcount(arguments), Program.duckdbStatements(Sql.KEEP_ORDER, copy));
  }

  private static String searches(String file) {
    return Sql.read(file, "\\t", "d: 'TEXT', q: 'TEXT', i: 'TEXT', country: 'TEXT', score: 'INT'")
        .replace("header=false", "header=true");
  }

  private static String terms(String file) {
    return Sql.typed(
        file,
        "term INT, chamber TEXT, person TEXT, a TEXT, b TEXT, c TEXT, birthday DATE, state TEXT, party TEXT, again TEXT, since DATE, age DOUBLE");
  }

  private static List<Case> interfaces() {
    String parties =
        "SELECT party, count(DISTINCT person) FROM " + terms(Sql.PIPE) + " GROUP BY 1 ORDER BY 1";
    String references = "(SELECT reference k FROM " + Sql.table("payments.csv") + ")";
    return List.of(
        Case.of(
            PREFIX + "pipe",
            2,
            bigcount("distinct -f person --by party").fedBy("terms.csv"),
            duckdb(parties).fedBy("terms.csv")),
        Case.of(
            PREFIX + "jar",
            2,
            Program.jar("distinct -f reference payments.csv"),
            duckdb(Sql.distinct(references))),
        of(
            "small",
            2,
            "top -f Query searches-tenth.tsv",
            Sql.top("q", searches("searches-tenth.tsv"))));
  }

  private static List<Case> logs() {
    String balancer =
        "read_csv('alb.log', delim=' ', quote='\"', header=false, all_varchar=true, sample_size=100)";
    String failed = Sql.lines("sys.log") + " WHERE contains(k, ' from ')";
    String levels =
        Sql.read("app.log", "\\x01", "k: 'TEXT'").replace("'\\x01'", "chr(1)")
            + " WHERE starts_with(k, '20')";
    return List.of(
        table(
            "balancer",
            2,
            "group --log --by page --count --quantile 0.99:duration alb.log",
            "SELECT split_part(split_part(column12, ' ', 2), '?', 1)[29:] p, count(*), quantile_cont(column06::DOUBLE, 0.99) FROM "
                + balancer
                + " GROUP BY p ORDER BY p"),
        of(
            "syslog",
            2,
            "top --log --capture 'message~ from (?<ip>[0-9.]+) port' -f ip sys.log",
            "FROM ("
                + Sql.counts("regexp_extract(k, ' from ([0-9.]+) port', 1)", failed)
                + ") WHERE k != '' ORDER BY c DESC, k LIMIT 10"),
        of(
            "logfmt",
            1.5,
            "top -f msg logfmt.log",
            Sql.top("b", Sql.read("logfmt.log", "\"", "a: 'TEXT', b: 'TEXT', c: 'TEXT'"))),
        of("application", 2, "count --log -f level app.log", Sql.ranked("rtrim(k[25:29])", levels)),
        of(
            "referers",
            2,
            "top --log -f referer:page visits.log",
            Sql.top("referer[24:]", Sql.requests("visits.log"))),
        of(
            "events",
            1.5,
            "top -f service events.jsonl",
            Sql.top("service", Sql.objects("events.jsonl", "service VARCHAR"))));
  }

  private static List<Case> exports() {
    String trips = GroupCases.TRIPS.replaceAll("'(INT|DOUBLE|TIMESTAMP)'", "'TEXT'");
    return List.of(
        of(
            "array",
            1.5,
            "top -f origin flights.json",
            Sql.top("origin", Sql.objects("flights.json", "origin VARCHAR"))),
        of(
            "searches",
            2,
            "top -f Query --where Country=Germany searches.tsv",
            Sql.top("q", searches("searches.tsv") + " WHERE country = 'Germany'")),
        of(
            "years",
            2,
            "count -f birthday:year terms.csv",
            Sql.ranked("year(birthday)", terms("terms.csv"))),
        of(
                "doubles",
                2,
                "median doubles.txt",
                "SELECT median(k) FROM " + Sql.column("doubles.txt", "DOUBLE"))
            .comparingNumbers(),
        // Rows of equal totals may differ.
        rows(
                "largest",
                "sort --rows -n -r -f total --limit 10 trips.csv",
                "FROM " + trips + " ORDER BY total::DOUBLE DESC LIMIT 10")
            .answeredBy("cut -d , -f 17 " + Workshop.RESULT),
        rows(
            "filter",
            "filter --where 'tip>5 and payment in (1, 3)' trips.csv",
            "FROM " + trips + " WHERE tip::DOUBLE > 5 AND payment IN ('1', '3')"),
        table(
            "let",
            2,
            "group --by from_zone --let 'miles=distance * passengers' --sum miles trips.csv",
            "SELECT from_zone, round(sum(distance * passengers), 2) FROM "
                + GroupCases.TRIPS
                + " GROUP BY 1 ORDER BY 1"));
  }

  private static List<Case> corpora() {
    String texts = Sql.objects("corpus.jsonl", "text VARCHAR");
    String words =
        "(SELECT string_split(replace(lower(k), '.', ''), ' ') w FROM "
            + Sql.lines("prose.txt")
            + ")";
    String different = "SELECT count(*) FROM (SELECT DISTINCT text FROM " + texts + ")";
    return List.of(
        of("texts", 2, "distinct -f text corpus.jsonl", different),
        // DuckDB only counts the rows that bigcount prints.
        Case.of(
            PREFIX + "unique-texts",
            2,
            bigcount("uniq --rows -f text corpus.jsonl").answeredBy("wc -l <" + Workshop.RESULT),
            duckdb(different)),
        of(
            "words",
            2.5,
            "top -f 0:words:lower prose.txt",
            Sql.top("w", "(SELECT unnest(w) w FROM " + words + ")")),
        of(
            "pairs",
            2,
            "top -f 0:lower:ngrams2 prose.txt",
            Sql.top(
                "a || ' ' || b", "(SELECT unnest(w[:-2]) a, unnest(w[2:]) b FROM " + words + ")")));
  }
}
