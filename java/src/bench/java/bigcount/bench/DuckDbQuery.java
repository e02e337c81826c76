package bigcount.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** Runs the statements in $SQL under $CAP, in a JVM of its own, and times the last one alone. */
public final class DuckDbQuery {
  static final String SEPARATOR = "; ";
  static final String SECONDS_FILE = "out/query-seconds";

  private DuckDbQuery() {}

  public static void main(String[] args) throws IOException, SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = connection.createStatement()) {
      statement.execute("SET memory_limit = '" + System.getenv("CAP") + "iB'");
      statement.execute("SET threads = " + Integer.parseInt(System.getenv("CORES")));
      statement.execute("SET temp_directory = 'tmp/duckdb'");
      statement.execute("SET preserve_insertion_order = false");
      statement.execute("SET autoinstall_known_extensions = false");
      long nanos = 0;
      for (String sql : System.getenv("SQL").split(SEPARATOR)) {
        long start = System.nanoTime();
        statement.execute(sql);
        nanos = System.nanoTime() - start;
      }
      Files.writeString(Path.of(SECONDS_FILE), Double.toString(nanos / 1e9));
    }
  }

  static String version() throws SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:")) {
      return connection.getMetaData().getDatabaseProductVersion();
    }
  }
}
