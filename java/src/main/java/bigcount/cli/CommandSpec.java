package bigcount.cli;

import bigcount.base.Failure;
import bigcount.base.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Every command with its help and its options, in the order of the help. */
enum CommandSpec {
  COUNT(
      "[FILE...]",
      "print COUNT<TAB>KEY for every key, highest count first",
      List.of(
          Flag.SUM,
          Flag.BY,
          Flag.OUTPUT,
          Flag.ORDER,
          Flag.FORMAT,
          Flag.CHART,
          Flag.SAVE,
          Flag.ADD_TO,
          Flag.ALIKE),
      "count words.txt",
      "count --log --save monday.counts access.log",
      "count --log --by day --add-to all.counts access.log*"),
  TOP(
      "[FILE...]",
      "print the most frequent keys, 10 by default",
      List.of(Flag.SUM, Flag.BY, Flag.ROWS, Flag.OUTPUT, Flag.FORMAT, Flag.CHART),
      "top -n 20 queries.txt",
      "top --log --day 2022-05-11 access.log*",
      "top -f city --chart users.csv",
      "top -n 1 --log --sum bytes --by day --where 'status<400' access.log"),
  MODE(
      "[FILE...]",
      "print every key that shares the highest count",
      List.of(Flag.SUM, Flag.BY, Flag.OUTPUT, Flag.FORMAT, Flag.CHART),
      "mode --each --numeric User.dat",
      "mode -f city --by country users.csv"),
  DISTINCT(
      "[FILE...]",
      "print the number of different keys",
      List.of(Flag.BY, Flag.OUTPUT, Flag.FORMAT),
      "distinct phones.txt",
      "distinct --log -f ip --by day access.log"),
  UNIQ(
      "[FILE...]",
      "print each key once, in key order",
      List.of(
          Flag.ONCE,
          Flag.REPEATED,
          Flag.TIMES,
          Flag.WHOLE_ROWS,
          Flag.LAST,
          Flag.OUTPUT,
          Flag.ORDER,
          Flag.FORMAT,
          Flag.CHART),
      "uniq urls.txt",
      "uniq --once --numeric ids.txt",
      "uniq --rows -f email export.csv"),
  SORT(
      "[FILE...]",
      "print every key in order, repeats kept",
      List.of(Flag.SORT_NUMERIC, Flag.REVERSE, Flag.WHOLE_ROWS, Flag.OUTPUT, Flag.FORMAT),
      "sort -n -r numbers.txt",
      "sort --rows -n -f price orders.csv"),
  COMMON(
      "A B",
      "print the keys that are in both inputs",
      List.of(Flag.WHOLE_ROWS, Flag.FIELD_B, Flag.OUTPUT, Flag.ORDER, Flag.FORMAT, Flag.CHART),
      "common a.txt b.txt",
      "common --rows -f email export.csv customers.csv"),
  DIFF(
      "A B",
      "print the keys that are in A and not in B",
      List.of(Flag.WHOLE_ROWS, Flag.FIELD_B, Flag.OUTPUT, Flag.ORDER, Flag.FORMAT, Flag.CHART),
      "diff today.txt yesterday.txt",
      "diff --rows -f email --field-b 0 export.csv unsubscribed.txt"),
  COMPARE(
      "A B",
      "print CHANGE<TAB>A<TAB>B<TAB>KEY, the largest change first",
      List.of(Flag.SUM, Flag.ROWS, Flag.FIELD_B, Flag.OUTPUT, Flag.FORMAT, Flag.CHART),
      "compare -n 10 --log -f page monday.log tuesday.log",
      "compare -n 10 --chart -f city --sum amount march.csv april.csv"),
  JOIN(
      "A B",
      "print A's records with the fields of B's that have the same key",
      List.of(Flag.FIELD_B, Flag.TAKE, Flag.LEFT, Flag.OUTPUT),
      "join -f customer --field-b id --take country orders.csv customers.csv",
      "join --left --log -f ip --field-b 1 access.log owners.tsv"),
  MERGE(
      "[FILE...]",
      "add up count files, COUNT<TAB>KEY tables and uniq -c output",
      List.of(
          Flag.ROWS,
          Flag.IGNORE_CASE,
          Flag.TRIM,
          Flag.NUMERIC,
          Flag.HEADER,
          Flag.NO_HEADER,
          Flag.SKIP_LINES,
          Flag.FOOTER,
          Flag.INPUT,
          Flag.EXPLAIN,
          Flag.SKIP_BAD,
          Flag.OUTPUT,
          Flag.ORDER,
          Flag.FORMAT,
          Flag.CHART,
          Flag.SAVE),
      "merge -n 10 monday.counts tuesday.tsv",
      "merge --save week.counts *day.counts"),
  SHARD(
      "-n N -o DIR [FILE...]",
      "write N files, with all lines of one key in the same file",
      List.of(Flag.SHARDS, Flag.FOLDER),
      "shard -n 16 -f user -o parts events.csv",
      "shard -n 100 -o parts urls.txt"),
  MEDIAN(
      "[FILE...]",
      "print the exact median",
      List.of(Flag.BY, Flag.DISCRETE, Flag.BUCKETS, Flag.OUTPUT, Flag.FORMAT),
      "median -f age users.csv",
      "median --buckets 384 numbers.txt"),
  QUANTILE(
      "-q LIST [FILE...]",
      "print exact quantiles, interpolated as R and NumPy do",
      List.of(Flag.BY, Flag.QUANTILES, Flag.DISCRETE, Flag.BUCKETS, Flag.OUTPUT, Flag.FORMAT),
      "quantile -q 0.5,0.99 --log -f bytes access.log",
      "quantile -q 0.25,0.75 -f price --by shop sales.csv"),
  STATS(
      "[FILE...]",
      "print the count, sum, min, mean, median, p90, p99 and max of numbers",
      List.of(Flag.BY, Flag.OUTPUT, Flag.FORMAT, Flag.CHART),
      "stats --chart -f age users.csv",
      "stats -f duration --by request.uri access.jsonl"),
  GROUP(
      "[FILE...]",
      "print a table of counts, sums, quantiles and more for each group",
      groupFlags(),
      "group --by city --count --mean age --max age users.csv",
      "group --log --by day --distinct ip --share 'status>=500' access.log",
      "group --log --by page --count --sum bytes --order 3 -n 10 access.log"),
  DESCRIBE(
      "[FILE...]",
      "print the type, counts, range and most frequent value of every field",
      List.of(Flag.OUTPUT, Flag.FORMAT),
      "describe export.csv",
      "describe --log access.log"),
  MISSING(
      "[FILE...]",
      "print the smallest integers of a range (default 0..4294967295) that do not occur",
      List.of(Flag.RANGE, Flag.ROWS, Flag.ALL, Flag.BUCKETS, Flag.OUTPUT, Flag.FORMAT),
      "missing ids.txt",
      "missing --range 1..1000 --all ids.txt"),
  INDEX(
      "-o INDEX [FILE...]",
      "write an exact index of integers or IPv4 addresses, or a Bloom filter",
      List.of(Flag.INDEX_FILE, Flag.BLOOM, Flag.FALSE_POSITIVES),
      "index -o blocked.index addresses.txt",
      "index --bloom -o seen.index urls.txt"),
  MEMBER(
      "INDEX [FILE...]",
      "print the lines whose key is in an index",
      List.of(Flag.INVERT, Flag.KEY, Flag.OUTPUT),
      "member blocked.index --log access.log",
      "member blocked.index -k 192.0.2.7"),
  MAP(
      "[FILE...] -- CMD [ARG...]",
      "run a command on each chunk, and join the outputs in input order",
      List.of(
          Flag.COPY,
          Flag.LINE_NUMBERS,
          Flag.REPEAT_HEADER,
          Flag.RESPECT_QUOTES,
          Flag.DELIMITER,
          Flag.OUTPUT),
      "map --header --csv -o priced.csv orders.csv -- python3 price.py",
      "map -j 4 words.txt -- tr a-z A-Z"),
  REPORT(
      "-o DIR [FILE...]",
      "show the leading keys, sums or groups, and write counts.tsv, summary.json and report.html",
      List.of(Flag.SUM, Flag.BY, Flag.FOLDER, Flag.ROWS),
      "report --each --numeric -o results/ages User.dat",
      "report --log -f page --by day -o pages access.log"),
  GEN(
      "KIND --records N | --size SIZE",
      "write test data: ages, ints, phones, queries, urls, log, json or csv",
      List.of(Flag.RECORDS, Flag.SIZE, Flag.SEED, Flag.RANGE, Flag.OUTPUT),
      "gen ages --size 10G -o User.dat",
      "gen log --records 1000 --seed 7"),
  WORKER(
      "[FILE...]",
      "as count, for the bare jar; -o writes a count file for merge",
      List.of(Flag.SUM, Flag.BY, Flag.ROWS, Flag.COUNT_FILE, Flag.ORDER, Flag.FORMAT, Flag.CHART),
      "worker --each -o part1.counts part1.dat",
      "worker -n 10 --log access.log");

  final String operands;
  final String summary;

  /** Beside those of the groups that it takes. */
  final List<Flag> ownFlags;

  final List<String> examples;

  CommandSpec(String operands, String summary, List<Flag> ownFlags, String... examples) {
    this.operands = operands;
    this.summary = summary;
    this.ownFlags = ownFlags;
    this.examples = List.of(examples);
  }

  private static List<Flag> groupFlags() {
    List<Flag> flags =
        new ArrayList<>(
            List.of(Flag.BY, Flag.HAVING, Flag.ORDER_COLUMN, Flag.LOWEST_FIRST, Flag.ROWS));
    for (Flag flag : Flag.values()) {
      if (flag.group == Flag.Group.AGGREGATE) {
        flags.add(flag);
      }
    }
    flags.addAll(List.of(Flag.OUTPUT, Flag.FORMAT, Flag.CHART));
    return flags;
  }

  /** Whether it takes a flag of the groups KEY, READ and RUN. */
  private boolean takes(Flag shared) {
    return switch (this) {
      case GEN -> false;
      case MERGE -> shared.group == Flag.Group.RUN;
      case MAP -> shared.group == Flag.Group.RUN && shared != Flag.RESUME;
      case GROUP, DESCRIBE -> !KeyOptions.OF_KEY_ALONE.contains(shared);
      // A list has no records to add to, and an empty key matches nothing.
      case JOIN -> shared != Flag.EACH && shared != Flag.KEEP_EMPTY;
      default -> true;
    };
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  static List<String> words() {
    return Arguments.words(values());
  }

  static CommandSpec named(String word) {
    if (words().contains(word)) {
      return values()[words().indexOf(word)];
    }
    if (word.startsWith("-")) {
      throw new Failure(
          "the command comes before options such as " + word + "; see bigcount --help");
    }
    String hint = Spelling.suggest(word, words());
    throw new Failure("there is no command '" + word + "'; " + hint + "see bigcount --help");
  }

  String seeHelp() {
    return "see bigcount " + word() + " --help";
  }

  Failure usage(String problem) {
    return new Failure(problem + "; " + seeHelp());
  }

  List<Flag> flags() {
    List<Flag> flags = new ArrayList<>(ownFlags);
    for (Flag flag : Flag.values()) {
      boolean shared =
          flag.group == Flag.Group.KEY
              || flag.group == Flag.Group.READ
              || flag.group == Flag.Group.RUN;
      if (shared && takes(flag)) {
        flags.add(flag);
      }
    }
    flags.add(Flag.HELP);
    return flags;
  }
}
