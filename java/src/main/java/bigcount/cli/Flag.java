package bigcount.cli;

import java.util.List;

/** Every option, defined once. Parsing, help, the man page and completions all come from here. */
enum Flag {
  EACH(Group.KEY, "-e, --each", "each value in a list such as 31,45,27 is a key"),
  FIELD(Group.KEY, "-f, --field LIST", "the key: numbers or names, as in 1, city or ip:/24"),
  CAPTURE(Group.KEY, "--capture FIELD~RE", "make a field of each (?<name>...) in the pattern"),
  LET(
      Group.KEY,
      "--let NAME=EXPR",
      "make a field, as in 'paid=price * count'; in group, also a column of aggregates"),
  ZONE(Group.KEY, "--tz ZONE", "move times to this zone, as in Europe/Berlin"),
  DAY(Group.KEY, "--day DATE", "with --log, only this day, as in 2022-05-11"),
  WHERE(Group.KEY, "--where TEST", "keep only records that pass, as in 'status>=400'"),
  GREP(Group.KEY, "--grep RE", "keep only lines that match"),
  VGREP(Group.KEY, "--vgrep RE", "drop lines that match"),
  EXTRACT(Group.KEY, "--extract RE", "the key is the pattern's first group"),
  EXTRACT_ALL(Group.KEY, "--extract-all RE", "the same, with a key for every match"),
  IGNORE_CASE(Group.KEY, "-i, --ignore-case", "lower-case the key"),
  TRIM(Group.KEY, "--trim", "strip the key's outer blanks"),
  NUMERIC(Group.KEY, "-N, --numeric", "keys are numbers, so 007, +7 and 7.0 are all 7"),

  SUM(Group.OWN, "--sum FIELD", "rank keys by this field's total, not by their count"),
  BY(Group.OWN, "--by LIST", "answer once for each value of these fields"),
  KEEP_EMPTY(Group.KEY, "--keep-empty", "blank lines are keys too"),
  SKIP_BAD(Group.KEY, "--skip-bad", "skip and report bad values instead of stopping"),

  EXPLAIN(Group.READ, "--explain", "show how each input would be read, and stop"),
  CSV(Group.READ, "--csv", "read CSV with quotes"),
  TSV(Group.READ, "--tsv", "read tab-separated fields, in which quotes are text"),
  LINES(Group.READ, "--lines", "a record is a line, and quotes are text"),
  BLANKS(Group.READ, "--blanks", "fields lie between blanks, as in awk"),
  DELIMITER(
      Group.READ, "-d, --delimiter C", "the separator; \\t is a tab, and none means one column"),
  ESCAPE(Group.READ, "--escape", "read CSV with MySQL's backslash escapes"),
  JSON(Group.READ, "--json", "read JSON objects: on a line each, spread out, or in an array"),
  JSON_RECORDS(Group.READ, "--records PATH", "the records are the items of this inner JSON array"),
  LOG(Group.READ, "--log", "read a log, with fields such as ip, day, status, level"),
  LOG_FORMAT(
      Group.READ, "--log-format STRING", "read a log by its nginx or Apache format, or its name"),
  LOGFMT(Group.READ, "--logfmt", "read lines of key=value pairs"),
  UNWRAP(Group.READ, "--unwrap", "read only the line inside a container's wrapper"),
  WRAPPER(Group.READ, "--wrapper NAME", "what stands around each line, as --explain names it"),
  HEADER(Group.READ, "--header", "each input has a header; a field name implies it"),
  NO_HEADER(Group.READ, "--no-header", "the first row is data"),
  HEADER_ROWS(Group.READ, "--header-rows N", "the header has N rows, with the names in the first"),
  SKIP_LINES(Group.READ, "--skip-lines N", "each input's first N lines are no data"),
  FOOTER(Group.READ, "--footer N", "each input's last N lines are no data"),
  UNNAMED(Group.READ, "--unnamed first|last", "which column a short header leaves out"),
  TYPE(Group.READ, "--type FIELD=TYPE", "text, number, time, duration or address; may be repeated"),
  DECIMAL(Group.READ, "--decimal MARK", "the decimal mark, a point or a comma"),
  DATE_ORDER(Group.READ, "--date-order dmy|mdy", "whether 3/7/2024 has its day or its month first"),
  TIME_FORMAT(Group.READ, "--time-format FORMAT", "how times are written, as in %d/%m/%y"),
  YEAR(Group.READ, "--year N", "the year of times that name none"),
  INCLUDE(Group.RUN, "--include GLOB", "read only the files with such names"),
  FILES_FROM(Group.RUN, "--files-from FILE", "also read the inputs that this file lists"),
  ENCODING(Group.READ, "--encoding NAME", "the input's character set, as in windows-1252"),
  INPUT(Group.READ, "--input LIST", "the options that follow are for these inputs alone"),

  JOBS(Group.RUN, "-j, --jobs N", "workers at a time (default: the cores)"),
  MEMORY(Group.RUN, "-m, --memory SIZE", "the cap for all processes together, from 256M"),
  SPLIT(
      Group.RUN, "--split lines|ranges|auto", "cut with split -l, or cut in place (default: auto)"),
  CHUNK_SIZE(Group.RUN, "--chunk-size SIZE", "aim for chunks of this size"),
  TEMP_DIR(Group.RUN, "-T, --temp-dir DIR", "for temporary files (default: $TMPDIR or /var/tmp)"),
  RESUME(Group.RUN, "--resume DIR", "keep the work in DIR, and go on with it after a fault"),
  ENGINE(Group.RUN, "--engine local|slurm", "slurm runs the chunks as a job array"),
  STATS(Group.RUN, "--stats", "report records, time and speed on standard error"),
  PROGRESS(Group.RUN, "--progress", "show a progress bar (the default on a terminal)"),
  QUIET(Group.RUN, "--quiet", "show neither statistics nor progress"),

  OUTPUT(Group.WRITE, "-o, --output FILE", "write to FILE, which appears whole or not at all"),
  ORDER(Group.WRITE, "--order count|key|none", "the order of the rows; none is the fastest"),
  FORMAT(Group.WRITE, "--format tsv|csv|json|uniq|table", "the form of the rows (default: tsv)"),
  CHART(Group.WRITE, "--chart", "add percentages and bars"),
  SAVE(Group.WRITE, "--save FILE", "write a count file, which later runs take as input"),
  COUNT_FILE(Group.WRITE, "-o, --output FILE", "write a count file instead of the table"),

  ROWS(Group.OWN, "-n, --limit N", "show the first N rows"),
  ONCE(Group.OWN, "--once", "only keys that occur once"),
  REPEATED(Group.OWN, "--repeated", "only keys that occur more than once"),
  TIMES(Group.OWN, "--times N", "only keys that occur exactly N times"),
  WHOLE_ROWS(Group.OWN, "--rows", "print the records themselves, with any header once"),
  LAST(Group.OWN, "--last", "with --rows, each key's last record, not its first"),
  FIELD_B(
      Group.OWN,
      "--field-b LIST",
      "B's key, where it differs from A's; B then has its own format, and no filter applies to it"),
  TAKE(Group.OWN, "--take LIST", "the fields of B to add (default: all but its key)"),
  LEFT(Group.OWN, "--left", "keep the records of A that have no match"),
  ADD_TO(Group.WRITE, "--add-to FILE", "add to this count file whatever it has not counted yet"),
  ALIKE(Group.WRITE, "--alike new|copy", "what --add-to takes a file for that may be a copy"),
  COUNT(Group.AGGREGATE, "--count", "the number of records"),
  SUM_OF(Group.AGGREGATE, "--sum FIELD", "the exact total"),
  MEAN(Group.AGGREGATE, "--mean FIELD", "the mean"),
  STDDEV(Group.AGGREGATE, "--stddev FIELD", "the standard deviation of a sample"),
  MEDIAN(Group.AGGREGATE, "--median FIELD", "the median"),
  QUANTILE(Group.AGGREGATE, "--quantile Q:FIELD", "quantiles, as in 0.5,0.99:duration"),
  MIN(Group.AGGREGATE, "--min FIELD", "the least number, time or text"),
  MAX(Group.AGGREGATE, "--max FIELD", "the greatest number, time or text"),
  DISTINCT(Group.AGGREGATE, "--distinct FIELD", "the number of different values"),
  MODE(Group.AGGREGATE, "--mode FIELD", "the most frequent value, the least if tied"),
  FIRST_OF(Group.AGGREGATE, "--first FIELD", "the first value in input order"),
  LAST_OF(Group.AGGREGATE, "--last FIELD", "the last value in input order"),
  COUNT_IF(Group.AGGREGATE, "--count-if TEST", "the number of records that pass"),
  SHARE(Group.AGGREGATE, "--share TEST", "the part of the records that pass, from 0 to 1"),
  HAVING(Group.OWN, "--having TEST", "keep only rows whose columns pass; may be repeated"),
  ORDER_COLUMN(Group.OWN, "--order COLUMN", "order the rows by this column, the highest first"),
  LOWEST_FIRST(Group.OWN, "-r, --reverse", "with --order: the lowest first"),
  SORT_NUMERIC(Group.OWN, "-n, --numeric-sort", "the same as --numeric"),
  REVERSE(Group.OWN, "-r, --reverse", "largest first"),
  DESCENDING(Group.OWN, "--desc LIST", "these fields of the key go from the highest"),
  LIMIT(Group.OWN, "--limit N", "print only the first N"),
  TAKE_OWN(Group.OWN, "--take LIST", "print only these fields"),
  DRAW(Group.OWN, "-n, --limit N", "draw N records; with --by, N from each group"),
  SHUFFLE_SEED(Group.OWN, "--seed N", "the same seed and input give the same order"),
  SHARDS(Group.OWN, "-n, --shards N", "the number of files, up to 10000"),
  FOLDER(Group.OWN, "-o, --output DIR", "the folder to write in"),
  QUANTILES(Group.OWN, "-q, --quantiles LIST", "quantiles from 0 to 1, as in 0.5,0.99"),
  DISCRETE(Group.OWN, "--discrete", "take the nearest rank instead of interpolating"),
  BUCKETS(Group.OWN, "--buckets N", "use only N counters and no disk, in several passes"),
  RANGE(Group.OWN, "--range LO..HI", "the range of integers, ends included"),
  ALL(Group.OWN, "--all", "show every absent integer"),
  INDEX_FILE(Group.OWN, "-o, --output FILE", "the index to write"),
  BLOOM(
      Group.OWN,
      "--bloom",
      "write a Bloom filter; it takes any keys, and has no misses but a few false matches"),
  FALSE_POSITIVES(Group.OWN, "--fp RATE", "the Bloom filter's rate of error (default: 0.0001)"),
  INVERT(Group.OWN, "-v, --invert", "print the lines whose key is not in the index"),
  KEY(Group.OWN, "-k, --key KEY", "look up this key instead of reading input; may be repeated"),
  COPY(Group.OWN, "--copy FILE", "copy FILE into each chunk's $BIGCOUNT_SCRATCH; may be repeated"),
  LINE_NUMBERS(
      Group.OWN,
      "--line-numbers",
      "set $BIGCOUNT_FIRST_LINE; it counts from 1 and leaves out headers"),
  REPEAT_HEADER(Group.OWN, "--header", "put each file's first line on top of its chunks"),
  RESPECT_QUOTES(Group.OWN, "--csv", "never cut inside quotes"),
  RECORDS(Group.OWN, "--records N", "how many records to write"),
  SIZE(Group.OWN, "--size SIZE", "how much to write, as in 10G"),
  SEED(Group.OWN, "--seed N", "the same seed gives the same data (default: 1)"),
  HELP(Group.OWN, "-h, --help", "show help: -h in short, and --help in full");

  /** The sections of help. */
  enum Group {
    OWN("Options"),
    AGGREGATE("Columns, in any order and number"),
    KEY("Choosing the key"),
    READ("Reading the input"),
    WRITE("Writing"),
    RUN("Running");

    final String title;

    Group(String title) {
      this.title = title;
    }
  }

  final Group group;

  /** For example "-f, --field LIST". */
  final String synopsis;

  final String letter;
  final String longName;

  /** Null for a switch; alternatives are joined by bars. */
  final String argument;

  final String description;

  Flag(Group group, String synopsis, String description) {
    this.group = group;
    this.synopsis = synopsis;
    this.description = description;
    String[] words = synopsis.substring(synopsis.indexOf("--") + 2).split(" ");
    letter = synopsis.startsWith("--") ? null : synopsis.substring(1, 2);
    longName = words[0];
    argument = words.length > 1 ? words[1] : null;
  }

  /** Whether its value says where the answer goes. */
  boolean isTarget() {
    return longName.equals("output") || this == SAVE || this == ADD_TO;
  }

  /** Whether it is of no use to a command that has no key. */
  boolean shapesKey() {
    return List.of(EACH, FIELD, EXTRACT, EXTRACT_ALL, IGNORE_CASE, NUMERIC).contains(this);
  }

  boolean mayAddColumn() {
    return group == Group.AGGREGATE || this == LET;
  }

  String longForm() {
    return "--" + longName;
  }

  /** Empty unless the argument is one of a few words. */
  List<String> choices() {
    return argument != null && argument.contains("|") ? List.of(argument.split("\\|")) : List.of();
  }

  /** As messages name it. */
  String typed() {
    return letter != null && argument != null ? "-" + letter : longForm();
  }
}
