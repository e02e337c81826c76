package bigcount.cli;

import java.util.List;

/** Every option, defined once. Parsing, help, the man page and completions all come from here. */
enum Flag {
  EACH(
      Group.KEY,
      "-e, --each",
      "every value in a list is a key; commas, semicolons, blanks and line ends separate values"),
  FIELD(
      Group.KEY,
      "-f, --field LIST",
      "fields by number (from 1; -1 is the last, 0 the whole record) or by name, in double quotes if it holds a comma; @file is the input's path; steps take a part, as in time:5m, ip:/24, url:host, path:shape or 0:words"),
  CAPTURE(
      Group.KEY,
      "--capture FIELD~RE",
      "make a field of each (?<name>...), and keep only records that match; may be repeated"),
  ZONE(
      Group.KEY,
      "--tz ZONE",
      "move times that have a zone to this one, as in Europe/Berlin or +02:00"),
  DAY(Group.KEY, "--day DATE", "with --log: only this day, as in 2022-05-11; may be repeated"),
  WHERE(
      Group.KEY,
      "--where TEST",
      "keep only records that pass FIELD OP VALUE, where OP is = != < <= > >= ~ or !~; may be repeated"),
  GREP(Group.KEY, "--grep RE", "keep only lines that match; may be repeated"),
  VGREP(Group.KEY, "--vgrep RE", "drop lines that match; may be repeated"),
  EXTRACT(Group.KEY, "--extract RE", "the key is the pattern's first group"),
  IGNORE_CASE(Group.KEY, "-i, --ignore-case", "lower-case the key"),
  TRIM(Group.KEY, "--trim", "strip the key's outer blanks"),
  NUMERIC(
      Group.KEY, "-N, --numeric", "keys are numbers, in numeric order: 007, +7 and 7.0 are all 7"),

  SUM(Group.OWN, "--sum FIELD", "rank keys by this field's exact total instead of their count"),
  BY(Group.OWN, "--by LIST", "answer once for each group of records that share these fields"),
  KEEP_EMPTY(Group.KEY, "--keep-empty", "blank lines are keys too"),
  SKIP_BAD(Group.KEY, "--skip-bad", "skip and report bad values instead of stopping"),

  EXPLAIN(
      Group.READ, "--explain", "show how each input would be read, and the options that say so"),
  CSV(Group.READ, "--csv", "read CSV with quotes"),
  TSV(Group.READ, "--tsv", "read tab-separated fields, in which quotes are text"),
  LINES(Group.READ, "--lines", "a record is a line, and quotes are text"),
  BLANKS(Group.READ, "--blanks", "a record is a line, and fields lie between blanks, as in awk"),
  DELIMITER(
      Group.READ,
      "-d, --delimiter C",
      "the one separator, for -f or --each; \\t is a tab, and none means one column"),
  ESCAPE(
      Group.READ,
      "--escape",
      "read CSV in which a backslash escapes a quote or a separator, as MySQL writes it"),
  JSON(
      Group.READ,
      "--json",
      "read JSON Lines; a dotted name, as in request.headers.Host.0, finds nested members"),
  LOG(
      Group.READ,
      "--log",
      "read Apache, nginx and W3C logs; the fields are ip (the default), time, day, hour, method, path, page, status, bytes, referer, agent, vhost and user"),
  LOG_FORMAT(
      Group.READ,
      "--log-format STRING",
      "read a log by the server's own nginx log_format or Apache LogFormat string"),
  HEADER(Group.READ, "--header", "each input has a header; a field name implies it"),
  NO_HEADER(Group.READ, "--no-header", "the first row is data"),
  SKIP_LINES(Group.READ, "--skip-lines N", "each input's first N lines are no data"),
  FOOTER(Group.READ, "--footer N", "each input's last N lines are no data"),
  UNNAMED(
      Group.READ, "--unnamed first|last", "which column a header with too few names leaves out"),
  DECIMAL(
      Group.READ,
      "--decimal MARK",
      "the decimal mark, a point or a comma; the other stands between thousands"),
  DATE_ORDER(Group.READ, "--date-order dmy|mdy", "whether 3/7/2024 has its day or its month first"),
  TIME_FORMAT(
      Group.READ,
      "--time-format FORMAT",
      "how times are written, in strftime's letters, as in %d/%m/%y"),
  YEAR(Group.READ, "--year N", "the year of times that name none"),
  INCLUDE(
      Group.RUN,
      "--include GLOB",
      "of a folder, read only the files with such names; may be repeated"),
  FILES_FROM(
      Group.RUN,
      "--files-from FILE",
      "also read the inputs that this file lists; - is standard input"),
  ENCODING(
      Group.READ,
      "--encoding NAME",
      "the input's character set, as in windows-1252; the output is UTF-8"),
  INPUT(
      Group.READ,
      "--input LIST",
      "the options of this section that follow are for these inputs alone, counted from 1"),

  JOBS(
      Group.RUN,
      "-j, --jobs N",
      "workers at a time (default: the cores, fewer if memory is short)"),
  MEMORY(
      Group.RUN,
      "-m, --memory SIZE",
      "cap on all the job's processes together, from 256M (default: half of what is available)"),
  SPLIT(
      Group.RUN, "--split lines|ranges|auto", "cut with split -l, or cut in place (default: auto)"),
  CHUNK_SIZE(Group.RUN, "--chunk-size SIZE", "aim for chunks of this size"),
  TEMP_DIR(
      Group.RUN,
      "-T, --temp-dir DIR",
      "where temporary files go (default: $TMPDIR, else /var/tmp)"),
  RESUME(
      Group.RUN,
      "--resume DIR",
      "keep the work in DIR after a failure; the same command again does the rest"),
  ENGINE(
      Group.RUN,
      "--engine local|slurm",
      "slurm runs the chunks as a job array; the input and -T must be on shared storage"),
  STATS(Group.RUN, "--stats", "report records, time and throughput on standard error"),
  PROGRESS(Group.RUN, "--progress", "show a progress bar (the default on a terminal)"),
  QUIET(Group.RUN, "--quiet", "show neither statistics nor progress"),

  OUTPUT(Group.WRITE, "-o, --output FILE", "write to FILE, which appears whole or not at all"),
  ORDER(Group.WRITE, "--order count|key|none", "the order of the rows; none is the fastest"),
  FORMAT(Group.WRITE, "--format tsv|csv|json|uniq", "the form of the rows (default: tsv)"),
  CHART(Group.WRITE, "--chart", "add percentages, bars and a last row for the keys not shown"),
  SAVE(
      Group.WRITE,
      "--save FILE",
      "write a count file, which later runs take as input, instead of the table"),
  COUNT_FILE(Group.WRITE, "-o, --output FILE", "write a count file instead of the table"),

  ROWS(Group.OWN, "-n, --limit N", "show the first N rows"),
  ONCE(Group.OWN, "--once", "only keys that occur once"),
  REPEATED(Group.OWN, "--repeated", "only keys that occur more than once"),
  TIMES(Group.OWN, "--times N", "only keys that occur exactly N times"),
  WHOLE_ROWS(
      Group.OWN,
      "--rows",
      "print the records themselves, as they were written, with any header once"),
  LAST(Group.OWN, "--last", "with --rows: each key's last record instead of its first"),
  FIELD_B(
      Group.OWN,
      "--field-b LIST",
      "B's key, where it differs from A's; B then has its own format, and no filter applies to it"),
  TAKE(Group.OWN, "--take LIST", "the fields of B to add (default: all but its key)"),
  LEFT(Group.OWN, "--left", "keep the records of A that have no match"),
  ADD_TO(Group.WRITE, "--add-to FILE", "add to this count file whatever it has not counted yet"),
  COUNT(Group.OWN, "--count", "a column with the number of records"),
  SUM_OF(Group.OWN, "--sum FIELD", "a column with the exact total"),
  MEAN(Group.OWN, "--mean FIELD", "a column with the mean"),
  MEDIAN(Group.OWN, "--median FIELD", "a column with the median"),
  QUANTILE(Group.OWN, "--quantile Q:FIELD", "a column with a quantile, as in 0.99:duration"),
  MIN(Group.OWN, "--min FIELD", "a column with the least number, time or text"),
  MAX(Group.OWN, "--max FIELD", "a column with the greatest number, time or text"),
  DISTINCT(Group.OWN, "--distinct FIELD", "a column with the number of different values"),
  MODE(Group.OWN, "--mode FIELD", "a column with the most frequent value, the least if tied"),
  FIRST_OF(Group.OWN, "--first FIELD", "a column with the first value in input order"),
  LAST_OF(Group.OWN, "--last FIELD", "a column with the last value in input order"),
  COUNT_IF(Group.OWN, "--count-if TEST", "a column with the number of records that pass"),
  SHARE(Group.OWN, "--share TEST", "a column with the part of the records that pass, from 0 to 1"),
  HAVING(Group.OWN, "--having TEST", "keep only rows that pass COLUMN OP VALUE; may be repeated"),
  ORDER_COLUMN(Group.OWN, "--order COLUMN", "order the rows by this column, the highest first"),
  LOWEST_FIRST(Group.OWN, "-r, --reverse", "with --order: the lowest first"),
  SORT_NUMERIC(Group.OWN, "-n, --numeric-sort", "the same as --numeric"),
  REVERSE(Group.OWN, "-r, --reverse", "largest first"),
  SHARDS(Group.OWN, "-n, --shards N", "the number of files, up to 10000"),
  FOLDER(Group.OWN, "-o, --output DIR", "the folder to write in"),
  QUANTILES(Group.OWN, "-q, --quantiles LIST", "quantiles from 0 to 1, as in 0.5,0.99"),
  DISCRETE(Group.OWN, "--discrete", "take the nearest rank instead of interpolating"),
  BUCKETS(
      Group.OWN,
      "--buckets N",
      "narrow the range pass by pass with only N counters a process, from 2; the JVM's own memory comes on top"),
  RANGE(Group.OWN, "--range LO..HI", "the range of integers, ends included"),
  ALL(Group.OWN, "--all", "show every absent integer"),
  INDEX_FILE(Group.OWN, "-o, --output FILE", "the index to write"),
  BLOOM(Group.OWN, "--bloom", "write a Bloom filter: any keys, no misses, a few false matches"),
  FALSE_POSITIVES(
      Group.OWN, "--fp RATE", "with --bloom: the false-positive rate (default: 0.0001)"),
  INVERT(Group.OWN, "-v, --invert", "print the lines whose key is not in the index"),
  KEY(Group.OWN, "-k, --key KEY", "look up this key instead of reading input; may be repeated"),
  COPY(
      Group.OWN,
      "--copy FILE",
      "put a copy of FILE in each chunk's $BIGCOUNT_SCRATCH; may be repeated"),
  LINE_NUMBERS(
      Group.OWN,
      "--line-numbers",
      "set $BIGCOUNT_FIRST_LINE, counting from 1 and leaving out headers"),
  REPEAT_HEADER(Group.OWN, "--header", "repeat each file's first line at the top of its chunks"),
  RESPECT_QUOTES(Group.OWN, "--csv", "never cut inside quotes"),
  RECORDS(Group.OWN, "--records N", "how many records to write"),
  SIZE(Group.OWN, "--size SIZE", "how much to write, as in 10G"),
  SEED(Group.OWN, "--seed N", "the same seed gives the same data (default: 1)"),
  HELP(Group.OWN, "-h, --help", "show this help");

  /** The sections of help. */
  enum Group {
    OWN("Options"),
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
