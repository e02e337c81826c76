package bigcount.bench;

import static bigcount.bench.Program.bigcount;
import static bigcount.bench.Program.duckdb;

import java.util.ArrayList;
import java.util.List;

/**
 * One question on logs from 1 MB to 10 GB. Each peer has a case of its own, so that both finish.
 */
final class CurveCases {
  static final String PREFIX = "curve/";

  private static final List<String> FILES =
      List.of(
          "1M.log",
          "10M.log",
          "30M.log",
          "100M.log",
          "300M.log",
          "tenth.log",
          "3G.log",
          "huge.log");

  /** From this file on, bigcount is to beat mawk. */
  private static final int FIRST_WITH_TARGET = FILES.indexOf("30M.log");

  private CurveCases() {}

  /** For each file, the case of mawk and then that of DuckDB. */
  static List<Case> all() {
    List<Case> cases = new ArrayList<>();
    for (String file : FILES) {
      Program ours = bigcount("top -f 1 " + file);
      double target = FILES.indexOf(file) >= FIRST_WITH_TARGET ? 1 : 0;
      cases.add(Case.of(PREFIX + file + "-mawk", target, ours, Cases.mawkTop("", "$1", file)));
      cases.add(
          Case.of(
              PREFIX + file + "-duckdb",
              0,
              ours,
              duckdb(Sql.clients(Sql.top("client", Sql.log(file))))));
    }
    return cases;
  }
}
