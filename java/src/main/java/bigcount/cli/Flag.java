package bigcount.cli;

import org.apache.commons.cli.Option;

/** Every option, defined once. Parsing, help, the man page and completions all come from here. */
enum Flag {
  EACH(
      Group.KEY,
      "e",
      "each",
      null,
      "every value in a list is a key; commas, semicolons, blanks and line ends separate values"),
  FIELD(
      Group.KEY,
      "f",
      "field",
      "LIST",
      "fields by number (from 1; -1 is the last, 0 the whole record) or by name; FIELD:day cuts a time, as do :year, :month, :hour and :minute"),
  DELIMITER(Group.KEY, "d", "delimiter", "C", "the one separator, for -f or --each; \\t is a tab"),
  CSV(
      Group.KEY,
      null,
      "csv",
      null,
      "read CSV with quotes; a header with commas, or with -f a name ending in .csv, implies it"),
  TSV(
      Group.KEY,
      null,
      "tsv",
      null,
      "read tab-separated fields; a header with tabs, or with -f a name ending in .tsv, implies it"),
  ESCAPE(
      Group.KEY,
      null,
      "escape",
      null,
      "read CSV in which a backslash escapes a quote, as MySQL writes it"),
  ENCODING(
      Group.KEY,
      null,
      "encoding",
      "NAME",
      "the input's character set, as in windows-1252; the output is UTF-8"),
  JSON(
      Group.KEY,
      null,
      "json",
      null,
      "read JSON Lines; a dotted name, as in request.headers.Host.0, finds nested members"),
  HEADER(Group.KEY, null, "header", null, "skip each file's first row; a field name implies it"),
  LOG(
      Group.KEY,
      null,
      "log",
      null,
      "read Apache, nginx and W3C logs; the fields are ip (the default), time, day, hour, method, path, page, status, bytes, referer, agent, vhost and user"),
  LOG_FORMAT(
      Group.KEY,
      null,
      "log-format",
      "STRING",
      "read a log by the server's own nginx log_format or Apache LogFormat string"),
  DAY(
      Group.KEY,
      null,
      "day",
      "DATE",
      "with --log: only this day, as in 2022-05-11; may be repeated"),
  WHERE(
      Group.KEY,
      null,
      "where",
      "TEST",
      "keep only records that pass FIELD OP VALUE, where OP is = != < <= > >= ~ or !~; may be repeated"),
  GREP(Group.KEY, null, "grep", "RE", "keep only lines that match; may be repeated"),
  VGREP(Group.KEY, null, "vgrep", "RE", "drop lines that match; may be repeated"),
  EXTRACT(Group.KEY, null, "extract", "RE", "the key is the pattern's first group"),
  IGNORE_CASE(Group.KEY, "i", "ignore-case", null, "lower-case the key"),
  TRIM(Group.KEY, null, "trim", null, "strip the key's outer blanks"),
  NUMERIC(
      Group.KEY,
      "N",
      "numeric",
      null,
      "keys are numbers, in numeric order: 007, +7 and 7.0 are all 7"),
  DECIMAL(
      Group.KEY,
      null,
      "decimal",
      "MARK",
      "the decimal mark, a point or a comma; the other stands between thousands"),
  SUM(
      Group.OWN,
      null,
      "sum",
      "FIELD",
      "rank keys by this field's exact total instead of their count"),
  BY(
      Group.OWN,
      null,
      "by",
      "LIST",
      "answer once for each group of records that share these fields"),
  KEEP_EMPTY(Group.KEY, null, "keep-empty", null, "blank lines are keys too"),
  SKIP_BAD(Group.KEY, null, "skip-bad", null, "skip and report bad values instead of stopping"),

  JOBS(
      Group.RUN,
      "j",
      "jobs",
      "N",
      "workers at a time (default: the cores, fewer if memory is short)"),
  MEMORY(
      Group.RUN,
      "m",
      "memory",
      "SIZE",
      "cap on all the job's processes together, from 256M (default: half of what is available)"),
  SPLIT(
      Group.RUN,
      null,
      "split",
      "lines|ranges|auto",
      "cut with split -l, or cut in place (default: auto)"),
  CHUNK_SIZE(Group.RUN, null, "chunk-size", "SIZE", "aim for chunks of this size"),
  TEMP_DIR(
      Group.RUN,
      "T",
      "temp-dir",
      "DIR",
      "where temporary files go (default: $TMPDIR, else /var/tmp)"),
  RESUME(
      Group.RUN,
      null,
      "resume",
      "DIR",
      "keep the work in DIR after a failure; the same command again does the rest"),
  ENGINE(
      Group.RUN,
      null,
      "engine",
      "local|slurm",
      "slurm runs the chunks as a job array; the input and -T must be on shared storage"),
  STATS(Group.RUN, null, "stats", null, "report records, time and throughput on standard error"),
  PROGRESS(Group.RUN, null, "progress", null, "show a progress bar (the default on a terminal)"),
  QUIET(Group.RUN, null, "quiet", null, "show neither statistics nor progress"),

  OUTPUT(Group.WRITE, "o", "output", "FILE", "write to FILE, which appears whole or not at all"),
  ORDER(Group.WRITE, null, "order", "count|key|none", "the order of the rows; none is the fastest"),
  FORMAT(Group.WRITE, null, "format", "tsv|csv|json|uniq", "the form of the rows (default: tsv)"),
  CHART(
      Group.WRITE,
      null,
      "chart",
      null,
      "add percentages, bars and a last row for the keys not shown"),
  SAVE(
      Group.WRITE,
      null,
      "save",
      "FILE",
      "write a count file, which later runs take as input, instead of the table"),
  COUNT_FILE(Group.WRITE, "o", "output", "FILE", "write a count file instead of the table"),

  ROWS(Group.OWN, "n", "limit", "N", "show the first N rows"),
  ONCE(Group.OWN, null, "once", null, "only keys that occur once"),
  REPEATED(Group.OWN, null, "repeated", null, "only keys that occur more than once"),
  TIMES(Group.OWN, null, "times", "N", "only keys that occur exactly N times"),
  WHOLE_ROWS(
      Group.OWN,
      null,
      "rows",
      null,
      "print the records themselves, as they were written, with any header once"),
  LAST(Group.OWN, null, "last", null, "with --rows: each key's last record instead of its first"),
  FIELD_B(
      Group.OWN,
      null,
      "field-b",
      "LIST",
      "B's key, where it differs from A's; B then has its own format, and no filter applies to it"),
  SORT_NUMERIC(Group.OWN, "n", "numeric-sort", null, "the same as --numeric"),
  REVERSE(Group.OWN, "r", "reverse", null, "largest first"),
  SHARDS(Group.OWN, "n", "shards", "N", "the number of files, up to 10000"),
  FOLDER(Group.OWN, "o", "output", "DIR", "the folder to write in"),
  QUANTILES(Group.OWN, "q", "quantiles", "LIST", "quantiles from 0 to 1, as in 0.5,0.99"),
  DISCRETE(Group.OWN, null, "discrete", null, "take the nearest rank instead of interpolating"),
  BUCKETS(
      Group.OWN,
      null,
      "buckets",
      "N",
      "narrow the range pass by pass with only N counters a process, from 2; the JVM's own memory comes on top"),
  RANGE(Group.OWN, null, "range", "LO..HI", "the range of integers, ends included"),
  ALL(Group.OWN, null, "all", null, "show every absent integer"),
  INDEX_FILE(Group.OWN, "o", "output", "FILE", "the index to write"),
  BLOOM(
      Group.OWN,
      null,
      "bloom",
      null,
      "write a Bloom filter: any keys, no misses, a few false matches"),
  FALSE_POSITIVES(
      Group.OWN, null, "fp", "RATE", "with --bloom: the false-positive rate (default: 0.0001)"),
  INVERT(Group.OWN, "v", "invert", null, "print the lines whose key is not in the index"),
  KEY(Group.OWN, "k", "key", "KEY", "look up this key instead of reading input; may be repeated"),
  COPY(
      Group.OWN,
      null,
      "copy",
      "FILE",
      "put a copy of FILE in each chunk's $BIGCOUNT_SCRATCH; may be repeated"),
  LINE_NUMBERS(
      Group.OWN,
      null,
      "line-numbers",
      null,
      "set $BIGCOUNT_FIRST_LINE, counting from 1 and leaving out headers"),
  REPEAT_HEADER(
      Group.OWN, null, "header", null, "repeat each file's first line at the top of its chunks"),
  RESPECT_QUOTES(Group.OWN, null, "csv", null, "never cut inside quotes"),
  RECORDS(Group.OWN, null, "records", "N", "how many records to write"),
  SIZE(Group.OWN, null, "size", "SIZE", "how much to write, as in 10G"),
  SEED(Group.OWN, null, "seed", "N", "the same seed gives the same data (default: 1)"),
  HELP(Group.OWN, "h", "help", null, "show this help");

  /** The sections of help. */
  enum Group {
    OWN("Options"),
    KEY("Choosing the key"),
    WRITE("Writing"),
    RUN("Running");

    final String title;

    Group(String title) {
      this.title = title;
    }
  }

  final Group group;
  final String letter;
  final String longName;

  /** Null for a switch; alternatives are joined by bars. */
  final String argument;

  final String description;

  Flag(Group group, String letter, String longName, String argument, String description) {
    this.group = group;
    this.letter = letter;
    this.longName = longName;
    this.argument = argument;
    this.description = description;
  }

  Option toOption() {
    return new Option(letter, longName, argument != null, description);
  }

  /** As messages name it. */
  String typed() {
    return letter != null && argument != null ? "-" + letter : "--" + longName;
  }

  /** For example "-f, --field LIST". */
  String synopsis() {
    return (letter == null ? "" : "-" + letter + ", ")
        + "--"
        + longName
        + (argument == null ? "" : " " + argument);
  }
}
