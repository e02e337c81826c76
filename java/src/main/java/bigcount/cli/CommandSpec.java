package bigcount.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Every command, with its options and examples. */
enum CommandSpec {
  COUNT(
      "[FILE...]",
      "print COUNT<TAB>KEY for every key, highest count first",
      "count words.txt",
      "count --log --save monday.counts access.log"),
  TOP(
      "[FILE...]",
      "print the most frequent keys, 10 by default",
      "top -n 20 queries.txt",
      "top --log --day 2022-05-11 access.log*",
      "top -f city --chart users.csv"),
  MODE(
      "[FILE...]",
      "print every key that shares the highest count",
      "mode --each --numeric User.dat"),
  DISTINCT("[FILE...]", "print the number of different keys", "distinct phones.txt"),
  UNIQ(
      "[FILE...]",
      "print each key once, in key order",
      "uniq urls.txt",
      "uniq --once --numeric ids.txt"),
  SORT("[FILE...]", "print every key in order, repeats kept", "sort -n -r numbers.txt"),
  COMMON("A B", "print the keys that are in both inputs", "common a.txt b.txt"),
  DIFF("A B", "print the keys that are in A and not in B", "diff today.txt yesterday.txt"),
  MERGE(
      "[FILE...]",
      "add up count files, COUNT<TAB>KEY tables and uniq -c output",
      "merge -n 10 monday.counts tuesday.tsv"),
  SHARD(
      "-n N -o DIR [FILE...]",
      "write N files, with all lines of one key in the same file",
      "shard -n 16 -f user -o parts events.csv"),
  MEDIAN(
      "[FILE...]",
      "print the exact median",
      "median -f age users.csv",
      "median --buckets 384 numbers.txt"),
  QUANTILE(
      "-q LIST [FILE...]",
      "print exact quantiles, interpolated as R and NumPy do",
      "quantile -q 0.5,0.99 --log -f bytes access.log"),
  MISSING(
      "[FILE...]",
      "print the smallest integers of a range (default 0..4294967295) that do not occur",
      "missing ids.txt",
      "missing --range 1..1000 --all ids.txt"),
  INDEX(
      "-o INDEX [FILE...]",
      "write an exact index of integers or IPv4 addresses, or a Bloom filter",
      "index -o blocked.index addresses.txt",
      "index --bloom -o seen.index urls.txt"),
  MEMBER(
      "INDEX [FILE...]",
      "print the lines whose key is in an index",
      "member blocked.index --log access.log",
      "member blocked.index -k 192.0.2.7"),
  MAP(
      "[FILE...] -- CMD [ARG...]",
      "run a command on each chunk, and join the outputs in input order",
      "map --header --csv -o priced.csv orders.csv -- python3 price.py"),
  REPORT(
      "-o DIR [FILE...]",
      "show the most frequent keys, and write counts.tsv, summary.json and report.html",
      "report --each --numeric -o results/ages User.dat"),
  GEN(
      "KIND --records N | --size SIZE",
      "write test data: ages, ints, phones, queries, urls, log or csv",
      "gen ages --size 10G -o User.dat",
      "gen log --records 1000 --seed 7"),
  WORKER(
      "[FILE...]",
      "as count, for the bare jar; -o writes a count file for merge",
      "worker --each -o part1.counts part1.dat");

  final String operands;
  final String summary;
  final List<String> examples;

  CommandSpec(String operands, String summary, String... examples) {
    this.operands = operands;
    this.summary = summary;
    this.examples = List.of(examples);
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  boolean impliesNumeric() {
    return this == MEDIAN || this == QUANTILE || this == MISSING;
  }

  List<Flag> flags() {
    List<Flag> flags = new ArrayList<>(ownFlags());
    boolean readsKeys = this != GEN && this != MAP && this != MERGE;
    for (Flag flag : Flag.values()) {
      boolean runs = this != GEN && (this != MAP || flag != Flag.RESUME);
      if (flag.group == Flag.Group.KEY && readsKeys || flag.group == Flag.Group.RUN && runs) {
        flags.add(flag);
      }
    }
    flags.add(Flag.HELP);
    return flags;
  }

  private List<Flag> ownFlags() {
    return switch (this) {
      case COUNT -> List.of(Flag.OUTPUT, Flag.ORDER, Flag.FORMAT, Flag.CHART, Flag.SAVE);
      case TOP -> List.of(Flag.ROWS, Flag.OUTPUT, Flag.FORMAT, Flag.CHART);
      case MODE -> List.of(Flag.OUTPUT, Flag.FORMAT, Flag.CHART);
      case DISTINCT -> List.of(Flag.OUTPUT, Flag.FORMAT);
      case UNIQ ->
          List.of(
              Flag.ONCE,
              Flag.REPEATED,
              Flag.TIMES,
              Flag.OUTPUT,
              Flag.ORDER,
              Flag.FORMAT,
              Flag.CHART);
      case SORT -> List.of(Flag.SORT_NUMERIC, Flag.REVERSE, Flag.OUTPUT, Flag.FORMAT);
      case COMMON, DIFF -> List.of(Flag.OUTPUT, Flag.ORDER, Flag.FORMAT, Flag.CHART);
      case MERGE ->
          List.of(
              Flag.ROWS,
              Flag.IGNORE_CASE,
              Flag.TRIM,
              Flag.NUMERIC,
              Flag.HEADER,
              Flag.SKIP_BAD,
              Flag.OUTPUT,
              Flag.ORDER,
              Flag.FORMAT,
              Flag.CHART,
              Flag.SAVE);
      case SHARD -> List.of(Flag.SHARDS, Flag.FOLDER);
      case MEDIAN -> List.of(Flag.DISCRETE, Flag.BUCKETS, Flag.OUTPUT, Flag.FORMAT);
      case QUANTILE ->
          List.of(Flag.QUANTILES, Flag.DISCRETE, Flag.BUCKETS, Flag.OUTPUT, Flag.FORMAT);
      case MISSING ->
          List.of(Flag.RANGE, Flag.ROWS, Flag.ALL, Flag.BUCKETS, Flag.OUTPUT, Flag.FORMAT);
      case INDEX -> List.of(Flag.INDEX_FILE, Flag.BLOOM, Flag.FALSE_POSITIVES);
      case MEMBER -> List.of(Flag.INVERT, Flag.KEY, Flag.OUTPUT);
      case MAP ->
          List.of(
              Flag.COPY,
              Flag.LINE_NUMBERS,
              Flag.REPEAT_HEADER,
              Flag.RESPECT_QUOTES,
              Flag.DELIMITER,
              Flag.OUTPUT);
      case REPORT -> List.of(Flag.FOLDER, Flag.ROWS);
      case GEN -> List.of(Flag.RECORDS, Flag.SIZE, Flag.SEED, Flag.RANGE, Flag.OUTPUT);
      case WORKER -> List.of(Flag.ROWS, Flag.COUNT_FILE, Flag.ORDER, Flag.FORMAT, Flag.CHART);
    };
  }
}
