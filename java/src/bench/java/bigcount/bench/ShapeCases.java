package bigcount.bench;

import static bigcount.bench.Cases.LEAST_TARGET;
import static bigcount.bench.Program.bigcount;
import static bigcount.bench.Program.duckdb;
import static bigcount.bench.Program.shell;

import java.util.List;
import java.util.stream.Stream;

/** Inputs unlike those that the generator makes. */
final class ShapeCases {
  private ShapeCases() {}

  static List<Case> all() {
    return List.of(
        top("shape/short-words", "words.txt", Cases.mawkTop("", "$0", "words.txt")),
        Case.of(
            "shape/uuids",
            LEAST_TARGET,
            bigcount("distinct uuids.txt"),
            duckdb(Sql.distinct(Sql.column("uuids.txt", "UUID")))),
        top(
            "shape/long-lines",
            "long.txt",
            shell("sort", Cases.SORT + " long.txt | uniq -c" + Cases.TOP_TEN)),
        Case.of(
            "shape/sorted",
            LEAST_TARGET,
            bigcount("uniq --repeated sorted.txt"),
            shell("uniq -d", "uniq -d sorted.txt"),
            duckdb(
                "SELECT k FROM "
                    + Sql.lines("sorted.txt")
                    + " GROUP BY k HAVING count(*) > 1 ORDER BY k")),
        Case.of(
            "shape/clustered-ids",
            LEAST_TARGET,
            bigcount("distinct ids.txt"),
            duckdb(Sql.distinct(Sql.column("ids.txt", "BIGINT")))),
        top("shape/crlf", "crlf.txt"),
        Case.of(
            "shape/visits",
            LEAST_TARGET,
            bigcount("top --log visits.log"),
            duckdb(Sql.clients(Sql.top("client", Sql.log("visits.log"))))),
        Case.of(
            "shape/visits-by-day",
            LEAST_TARGET,
            bigcount("distinct --log --by day visits.log"),
            duckdb(Sql.clientsOfEachDay("visits.log"))),
        Case.of(
            "shape/payments",
            LEAST_TARGET,
            bigcount("top -f shop payments.csv"),
            duckdb(Sql.top("shop", Sql.table("payments.csv")))),
        Case.of(
            "shape/wide-csv",
            LEAST_TARGET,
            bigcount("top -f c40 wide.csv"),
            duckdb(Sql.top("c40", Sql.table("wide.csv"))),
            Cases.mawkTop("BEGIN { FS = \",\" } NR > 1 ", "$40", "wide.csv")),
        Case.of(
                "shape/decimals",
                LEAST_TARGET,
                bigcount("median decimals.txt"),
                duckdb("SELECT median(k) FROM " + Sql.column("decimals.txt", "DOUBLE")),
                shell("datamash", "datamash --format %.4f median 1 <decimals.txt"))
            .comparingNumbers(),
        Case.of(
                "shape/doubles",
                LEAST_TARGET,
                bigcount("median doubles.txt"),
                duckdb("SELECT median(k) FROM " + Sql.column("doubles.txt", "DOUBLE")))
            .comparingNumbers(),
        Case.of(
            "shape/ints-as-text",
            LEAST_TARGET,
            bigcount("uniq ints.txt"),
            duckdb("SELECT DISTINCT k FROM " + Sql.lines("ints.txt") + " ORDER BY k"),
            shell("sort -u", Cases.SORT + " -u ints.txt")));
  }

  private static Case top(String name, String file, Program... otherPeers) {
    Stream<Program> peers =
        Stream.concat(Stream.of(duckdb(Sql.top("k", Sql.lines(file)))), Stream.of(otherPeers));
    return Case.of(name, LEAST_TARGET, bigcount("top " + file), peers.toArray(Program[]::new));
  }
}
