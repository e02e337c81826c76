package bigcount.bench;

/** Pieces of DuckDB queries. Readers are told the exact layout, so that nothing is sniffed. */
final class Sql {
  static final String PIPE = "/dev/stdin";
  static final String PLAIN_OUTPUT = "FORMAT csv, HEADER false, DELIMITER '\\t', QUOTE ''";

  static final String KEEP_ORDER = "SET preserve_insertion_order = true";

  /** Of a row of {@link #requests}. */
  static final String PATH = "split_part(request, ' ', 2)";

  private Sql() {}

  static String copy(String select) {
    return "COPY (%s) TO '%s' (%s)".formatted(select, Workshop.RESULT, PLAIN_OUTPUT);
  }

  static String read(String file, String delimiter, String columns) {
    return "read_csv('%s', auto_detect=false, header=false, quote='', escape='', delim='%s', columns={%s})"
        .formatted(file, delimiter, columns);
  }

  /** One value to a line, as column k. */
  static String column(String file, String type) {
    return read(file, "\\t", "k: '" + type + "'");
  }

  static String lines(String file) {
    return column(file, "VARCHAR");
  }

  static String ints(String file) {
    return column(file, "UINTEGER");
  }

  /** One cut, at the bracket, reads a log in half the time that a cut at every blank takes. */
  static String log(String file) {
    return read(file, "[", "client: 'VARCHAR', rest: 'VARCHAR'");
  }

  /** Groups by all that comes before the bracket, and trims only the rows that are left. */
  static String clients(String ranked) {
    return "SELECT c, split_part(k, ' ', 1) FROM (" + ranked + ")";
  }

  static String requests(String file) {
    return ("read_csv('%s', auto_detect=false, header=false, delim=' ', quote='\"', escape='\"', columns={ip: 'TEXT', ident: 'TEXT', name: 'TEXT', time: 'TEXT', zone: 'TEXT', "
            + "request: 'TEXT', status: 'INT', bytes: 'BIGINT', referer: 'TEXT', agent: 'TEXT'})")
        .formatted(file);
  }

  static String clientsOfEachDay(String file) {
    return "SELECT strptime(d, '[%d/%b/%Y')::DATE, count(*) FROM (SELECT DISTINCT time[1:12] d, ip FROM "
        + requests(file)
        + ") GROUP BY d ORDER BY 1";
  }

  /** CSV with a header and no quotes, whose columns are given as in "id INT, name TEXT". */
  static String typed(String file, String columns) {
    return read(file, ",", columns.replaceAll("(\\w+) (\\w+)", "$1: '$2'"))
        .replace("header=false", "header=true");
  }

  /** CSV with a header, and every column as text. */
  static String table(String file) {
    return "read_csv('%s', header=true, all_varchar=true, sample_size=100)".formatted(file);
  }

  /** Adds each row's place in the input; needs {@link #KEEP_ORDER}. */
  static String numbered(String source) {
    return "(SELECT *, row_number() OVER () place FROM " + source + ")";
  }

  /** Each line the first time that it occurs. */
  static String firstOfEach(String file) {
    return "SELECT k FROM " + numbered(lines(file)) + " GROUP BY k ORDER BY min(place)";
  }

  static String json(String file) {
    return "read_json('%s', format='newline_delimited', columns={request: 'STRUCT(remote_ip VARCHAR)'})"
        .formatted(file);
  }

  /** JSON lines or an array, with members given as in "id INT, name TEXT". */
  static String objects(String file, String members) {
    String format = file.endsWith(".jsonl") ? "newline_delimited" : "array";
    return "read_json('%s', format='%s', columns={%s})"
        .formatted(file, format, members.replaceAll("(\\w+) ([^,]+)", "$1: '$2'"));
  }

  static String orders(String file) {
    return "read_csv('%s', auto_detect=false, header=true, quote='\"', escape='\"', columns={%s})"
        .formatted(file, "id: 'TEXT', name: 'TEXT', city: 'TEXT', amount: 'TEXT', note: 'TEXT'");
  }

  static String counts(String key, String source) {
    return "SELECT count(*) c, %s AS k FROM %s GROUP BY 2".formatted(key, source);
  }

  static String ranked(String key, String source) {
    return counts(key, source) + " ORDER BY c DESC, k";
  }

  static String top(String key, String source) {
    return ranked(key, source) + " LIMIT 10";
  }

  static String mode(String source) {
    return "FROM (" + counts("k", source) + ") QUALIFY c = max(c) OVER () ORDER BY k::VARCHAR";
  }

  /** A little faster than count(DISTINCT k). */
  static String distinct(String source) {
    return "SELECT count(*) FROM (SELECT DISTINCT k FROM " + source + ")";
  }

  /** The distinct keys of one file that a SEMI or an ANTI join with another leaves. */
  static String join(String left, String kind, String right) {
    return "SELECT DISTINCT k FROM %s a %s JOIN %s b USING (k)"
        .formatted(lines(left), kind, lines(right));
  }
}
