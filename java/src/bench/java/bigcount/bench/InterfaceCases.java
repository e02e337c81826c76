package bigcount.bench;

import static bigcount.bench.Cases.USUAL_TARGET;
import static bigcount.bench.Program.bigcount;
import static bigcount.bench.Program.duckdb;
import static bigcount.bench.Program.jar;

import java.util.List;
import java.util.stream.Stream;

/** A few jobs through a pipe, through split -l, and through the bare jar. */
final class InterfaceCases {
  private InterfaceCases() {}

  static List<Case> all() {
    return Stream.of(pipes(), files()).flatMap(List::stream).toList();
  }

  private static List<Case> pipes() {
    Program queries = duckdb(Sql.top("k", Sql.lines(Sql.PIPE))).fedBy("queries.txt");
    Program clients = duckdb(Sql.clients(Sql.top("client", Sql.log(Sql.PIPE)))).fedBy("access.log");
    Program logPipe = Program.source("cat on the pipe", "cat >/dev/null").fedBy("access.log");
    return List.of(
        Case.of(
            "pipe/mixed-widths",
            USUAL_TARGET,
            bigcount("mode --each").fedBy("mixed.txt"),
            duckdb(Sql.mode(Sql.column(Sql.PIPE, "UTINYINT"))).fedBy("mixed-column.txt")),
        Case.of("pipe/top-queries", USUAL_TARGET, bigcount("top -").fedBy("queries.txt"), queries),
        Case.of(
            "pipe/distinct-ints",
            USUAL_TARGET,
            bigcount("distinct -").fedBy("ints.txt"),
            duckdb(Sql.distinct(Sql.ints(Sql.PIPE))).fedBy("ints.txt")),
        Case.of(
            "pipe/log", USUAL_TARGET, bigcount("top --log").fedBy("access.log"), clients, logPipe),
        Case.of(
            "pipe/log-ranges",
            USUAL_TARGET,
            bigcount("top --log --split ranges").fedBy("access.log"),
            clients,
            logPipe),
        Case.of(
            "jar/top-queries-pipe",
            USUAL_TARGET,
            jar("worker -n 10").fedBy("queries.txt"),
            queries));
  }

  private static List<Case> files() {
    Program queries = duckdb(Sql.top("k", Sql.lines("queries.txt")));
    Program clients = duckdb(Sql.clients(Sql.top("client", Sql.log("access.log"))));
    return List.of(
        Case.of(
            "jar/mixed-widths",
            USUAL_TARGET,
            jar("worker --each --numeric mixed.txt"),
            duckdb(Sql.ranked("k", Sql.column("mixed-column.txt", "UTINYINT")))),
        Case.of("jar/top-queries", USUAL_TARGET, jar("worker -n 10 queries.txt"), queries),
        Case.of("jar/log", Cases.LEAST_TARGET, jar("worker -n 10 --log access.log"), clients),
        split("top-queries", "top", "queries.txt", 7_000_000, queries),
        split("log", "top --log", "access.log", 2_000_000, clients),
        split(
            "csv",
            "top -f city",
            "orders.csv",
            7_000_000,
            duckdb(Sql.top("city", Sql.orders("orders.csv")))));
  }

  /** --split lines is bound by split, so it is to come within a fifth of split alone. */
  private static Case split(String name, String command, String file, int lines, Program witness) {
    return Case.of(
        "split/" + name,
        1 / 1.2,
        bigcount(command + " --split lines " + file),
        witness.as(Program.Role.WITNESS),
        Program.shell("split -l", "split -l " + lines + " " + file + " out/chunk")
            .as(Program.Role.YARDSTICK));
  }
}
