package bigcount.bench;

/**
 * One way to do a case's job: a bash command, run in the {@link Workshop}.
 *
 * @param name for a peer that is no query, the program that must be installed comes first
 * @param sql what the command has DuckDB run; empty for other programs
 * @param answer an untimed command that prints the answer; empty if that is the standard output
 * @param cold whether its inputs are dropped from the page cache before each timed run
 */
record Program(String name, Role role, String command, String sql, String answer, boolean cold) {
  private static final String DUCKDB = "java -cp classes:duckdb.jar bigcount.bench.DuckDbQuery";

  enum Role {
    /** Timed, and must give bigcount's answer. */
    RIVAL,
    /** Timed, but does another job, so its output is not compared. */
    YARDSTICK,
    /** Must give bigcount's answer, but its time does not count. */
    WITNESS,
    /** Only delivers the input, as a pipe or a decompressor does, so nothing can be faster. */
    SOURCE
  }

  static Program shell(String name, String command) {
    return new Program(name, Role.RIVAL, command, "", "", false);
  }

  static Program source(String name, String command) {
    return shell(name, command).as(Role.SOURCE);
  }

  static Program bigcount(String arguments) {
    return shell("bigcount", "bigcount " + arguments.replaceFirst(" ", " -m \\$CAP "));
  }

  static Program jar(String arguments) {
    return shell(
        "bigcount", "java -jar bigcount.jar " + arguments.replaceFirst(" ", " -m \\$CAP "));
  }

  static Program duckdbStatements(String... statements) {
    return new Program(
        "DuckDB", Role.RIVAL, DUCKDB, String.join(DuckDbQuery.SEPARATOR, statements), "", false);
  }

  static Program duckdb(String select) {
    return duckdbStatements(Sql.copy(select));
  }

  Program as(Role newRole) {
    return new Program(name, newRole, command, sql, answer, cold);
  }

  Program fedBy(String file) {
    return new Program(name, role, "cat " + file + " | " + command, sql, answer, cold);
  }

  Program answeredBy(String newAnswer) {
    return new Program(name, role, command, sql, newAnswer, cold);
  }

  Program fromDisk() {
    return new Program(name, role, command, sql, answer, true);
  }

  boolean isQuery() {
    return !sql.isEmpty();
  }

  /** The text that a reader needs to repeat the run. */
  String shown() {
    return isQuery() ? command.replace(DUCKDB, sql) : command;
  }

  /** All the text that may name input files. */
  String text() {
    return command + " " + sql + " " + answer;
  }
}
