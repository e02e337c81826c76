package bigcount.cli;

import static bigcount.cli.Flag.ADD_TO;
import static bigcount.cli.Flag.ALIKE;
import static bigcount.cli.Flag.ALL;
import static bigcount.cli.Flag.BLOOM;
import static bigcount.cli.Flag.BUCKETS;
import static bigcount.cli.Flag.BY;
import static bigcount.cli.Flag.CHART;
import static bigcount.cli.Flag.COPY;
import static bigcount.cli.Flag.COUNT_FILE;
import static bigcount.cli.Flag.DELIMITER;
import static bigcount.cli.Flag.DESCENDING;
import static bigcount.cli.Flag.DISCRETE;
import static bigcount.cli.Flag.DRAW;
import static bigcount.cli.Flag.EACH;
import static bigcount.cli.Flag.EXPLAIN;
import static bigcount.cli.Flag.FALSE_POSITIVES;
import static bigcount.cli.Flag.FIELD_B;
import static bigcount.cli.Flag.FOLDER;
import static bigcount.cli.Flag.FOOTER;
import static bigcount.cli.Flag.FORMAT;
import static bigcount.cli.Flag.HAVING;
import static bigcount.cli.Flag.HEADER;
import static bigcount.cli.Flag.HELP;
import static bigcount.cli.Flag.IGNORE_CASE;
import static bigcount.cli.Flag.INDEX_FILE;
import static bigcount.cli.Flag.INPUT;
import static bigcount.cli.Flag.INVERT;
import static bigcount.cli.Flag.KEEP_EMPTY;
import static bigcount.cli.Flag.KEY;
import static bigcount.cli.Flag.LAST;
import static bigcount.cli.Flag.LEFT;
import static bigcount.cli.Flag.LIMIT;
import static bigcount.cli.Flag.LINE_NUMBERS;
import static bigcount.cli.Flag.LOWEST_FIRST;
import static bigcount.cli.Flag.NO_HEADER;
import static bigcount.cli.Flag.NUMERIC;
import static bigcount.cli.Flag.ONCE;
import static bigcount.cli.Flag.ORDER;
import static bigcount.cli.Flag.ORDER_COLUMN;
import static bigcount.cli.Flag.OUTPUT;
import static bigcount.cli.Flag.QUANTILES;
import static bigcount.cli.Flag.RANGE;
import static bigcount.cli.Flag.RECORDS;
import static bigcount.cli.Flag.REPEATED;
import static bigcount.cli.Flag.REPEAT_HEADER;
import static bigcount.cli.Flag.RESPECT_QUOTES;
import static bigcount.cli.Flag.RESUME;
import static bigcount.cli.Flag.REVERSE;
import static bigcount.cli.Flag.ROWS;
import static bigcount.cli.Flag.SAVE;
import static bigcount.cli.Flag.SEED;
import static bigcount.cli.Flag.SHARDS;
import static bigcount.cli.Flag.SHUFFLE_SEED;
import static bigcount.cli.Flag.SIZE;
import static bigcount.cli.Flag.SKIP_BAD;
import static bigcount.cli.Flag.SKIP_LINES;
import static bigcount.cli.Flag.SORT_NUMERIC;
import static bigcount.cli.Flag.SUM;
import static bigcount.cli.Flag.TAKE;
import static bigcount.cli.Flag.TAKE_OWN;
import static bigcount.cli.Flag.TIMES;
import static bigcount.cli.Flag.TRIM;
import static bigcount.cli.Flag.WHOLE_ROWS;

import bigcount.base.Failure;
import bigcount.base.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Every command with its help and its options, in the order of the help. */
enum CommandSpec {
  COUNT(
      "print COUNT<TAB>KEY for every key, highest count first",
      List.of(SUM, BY, OUTPUT, ORDER, FORMAT, CHART, SAVE, ADD_TO, ALIKE),
      "count words.txt",
      "count --log --save monday.counts access.log",
      "count --log --by day --add-to all.counts access.log*"),
  TOP(
      "print the most frequent keys, 10 by default",
      List.of(SUM, BY, ROWS, OUTPUT, FORMAT, CHART),
      "top -n 20 queries.txt",
      "top --log --day 2022-05-11 access.log*",
      "top -f city --chart users.csv",
      "top -n 1 --log --sum bytes --by day --where 'status<400' access.log"),
  MODE(
      "print every key that shares the highest count",
      List.of(SUM, BY, OUTPUT, FORMAT, CHART),
      "mode --each --numeric User.dat",
      "mode -f city --by country users.csv"),
  DISTINCT(
      "print the number of different keys",
      List.of(BY, OUTPUT, FORMAT),
      "distinct phones.txt",
      "distinct --log -f ip --by day access.log"),
  UNIQ(
      "print each key once, in key order",
      List.of(ONCE, REPEATED, TIMES, WHOLE_ROWS, LAST, OUTPUT, ORDER, FORMAT, CHART),
      "uniq urls.txt",
      "uniq --once --numeric ids.txt",
      "uniq --rows -f email export.csv"),
  SORT(
      "print every key in order, repeats kept",
      List.of(SORT_NUMERIC, REVERSE, DESCENDING, LIMIT, WHOLE_ROWS, OUTPUT, FORMAT),
      "sort -n -r numbers.txt",
      "sort --rows -n -r -f total --limit 10 trips.csv"),
  FILTER(
      "print the records that pass the filters, in their order",
      List.of(TAKE_OWN, ROWS, OUTPUT),
      "filter --log --where 'status>=500' access.log",
      "filter --where 'age>=65' --take name,city -n 20 users.csv"),
  SHUFFLE(
      "print the records in a random order, or a sample of them",
      List.of(DRAW, BY, SHUFFLE_SEED, OUTPUT),
      "shuffle --seed 7 -o train.jsonl corpus.jsonl",
      "shuffle -n 100 --by city users.csv"),
  COMMON(
      "A B",
      "print the keys that are in both inputs",
      List.of(WHOLE_ROWS, FIELD_B, OUTPUT, ORDER, FORMAT, CHART),
      "common a.txt b.txt",
      "common --rows -f email export.csv customers.csv"),
  DIFF(
      "A B",
      "print the keys that are in A and not in B",
      List.of(WHOLE_ROWS, FIELD_B, OUTPUT, ORDER, FORMAT, CHART),
      "diff today.txt yesterday.txt",
      "diff --rows -f email --field-b 0 export.csv unsubscribed.txt"),
  COMPARE(
      "A B",
      "print CHANGE<TAB>A<TAB>B<TAB>KEY, the largest change first",
      List.of(SUM, ROWS, FIELD_B, OUTPUT, FORMAT, CHART),
      "compare -n 10 --log -f page monday.log tuesday.log",
      "compare -n 10 --chart -f city --sum amount march.csv april.csv"),
  JOIN(
      "A B",
      "print A's records with the fields of B's that have the same key",
      List.of(FIELD_B, TAKE, LEFT, OUTPUT),
      "join -f customer --field-b id --take country orders.csv customers.csv",
      "join --left --log -f ip --field-b 1 access.log owners.tsv"),
  MERGE(
      "add up count files, COUNT<TAB>KEY tables and uniq -c output",
      List.of(ROWS, IGNORE_CASE, TRIM, NUMERIC, OUTPUT, ORDER, FORMAT, CHART, SAVE),
      "merge -n 10 monday.counts tuesday.tsv",
      "merge --save week.counts *day.counts"),
  SHARD(
      "-n N -o DIR [FILE...]",
      "write N files, with all lines of one key in the same file",
      List.of(SHARDS, FOLDER),
      "shard -n 16 -f user -o parts events.csv",
      "shard -n 100 -o parts urls.txt"),
  MEDIAN(
      "print the exact median",
      List.of(BY, DISCRETE, BUCKETS, OUTPUT, FORMAT),
      "median -f age users.csv",
      "median --buckets 384 numbers.txt"),
  QUANTILE(
      "-q LIST [FILE...]",
      "print exact quantiles, interpolated as R and NumPy do",
      List.of(BY, QUANTILES, DISCRETE, BUCKETS, OUTPUT, FORMAT),
      "quantile -q 0.5,0.99 --log -f bytes access.log",
      "quantile -q 0.25,0.75 -f price --by shop sales.csv"),
  STATS(
      "print the count, sum, min, mean, median, p90, p99 and max of numbers",
      List.of(BY, OUTPUT, FORMAT, CHART),
      "stats --chart -f age users.csv",
      "stats -f duration --by request.uri access.jsonl"),
  GROUP(
      "print a table of counts, sums, quantiles and more for each group",
      List.of(BY, HAVING, ORDER_COLUMN, LOWEST_FIRST, ROWS, OUTPUT, FORMAT, CHART),
      "group --by city --count --mean age --max age users.csv",
      "group --log --by day --distinct ip --share 'status>=500' access.log",
      "group --log --by page --count --sum bytes --order 3 -n 10 access.log"),
  DESCRIBE(
      "print the type, counts, range and most frequent value of every field",
      List.of(OUTPUT, FORMAT),
      "describe export.csv",
      "describe --log access.log"),
  MISSING(
      "print the smallest integers of a range (default 0..4294967295) that do not occur",
      List.of(RANGE, ROWS, ALL, BUCKETS, OUTPUT, FORMAT),
      "missing ids.txt",
      "missing --range 1..1000 --all ids.txt"),
  INDEX(
      "-o INDEX [FILE...]",
      "write an exact index of integers or IPv4 addresses, or a Bloom filter",
      List.of(INDEX_FILE, BLOOM, FALSE_POSITIVES),
      "index -o blocked.index addresses.txt",
      "index --bloom -o seen.index urls.txt"),
  MEMBER(
      "INDEX [FILE...]",
      "print the lines whose key is in an index",
      List.of(INVERT, KEY, OUTPUT),
      "member blocked.index --log access.log",
      "member blocked.index -k 192.0.2.7"),
  MAP(
      "[FILE...] -- CMD [ARG...]",
      "run a command on each chunk, and join the outputs in input order",
      List.of(COPY, LINE_NUMBERS, REPEAT_HEADER, RESPECT_QUOTES, DELIMITER, OUTPUT),
      "map --header --csv -o priced.csv orders.csv -- python3 price.py",
      "map -j 4 words.txt -- tr a-z A-Z"),
  REPORT(
      "-o DIR [FILE...]",
      "show the leading keys, sums or groups, and write counts.tsv, summary.json and report.html",
      List.of(SUM, BY, FOLDER, ROWS),
      "report --each --numeric -o results/ages User.dat",
      "report --log -f page --by day -o pages access.log"),
  GEN(
      "KIND --records N | --size SIZE",
      "write test data: ages, ints, phones, queries, urls, log, json or csv",
      List.of(RECORDS, SIZE, SEED, RANGE, OUTPUT),
      "gen ages --size 10G -o User.dat",
      "gen log --records 1000 --seed 7"),
  WORKER(
      "as count, for the bare jar; -o writes a count file for merge",
      List.of(SUM, BY, ROWS, COUNT_FILE, ORDER, FORMAT, CHART),
      "worker --each -o part1.counts part1.dat",
      "worker -n 10 --log access.log");

  final String operands;
  final String summary;

  /** Beside those of the groups that it takes. */
  final List<Flag> ownFlags;

  final List<String> examples;

  /** For a command that reads any number of files. */
  CommandSpec(String summary, List<Flag> ownFlags, String... examples) {
    this("[FILE...]", summary, ownFlags, examples);
  }

  CommandSpec(String operands, String summary, List<Flag> ownFlags, String... examples) {
    this.operands = operands;
    this.summary = summary;
    this.ownFlags = ownFlags;
    this.examples = List.of(examples);
  }

  /** Whether it takes a flag that is not among its own. */
  private boolean takes(Flag flag) {
    return switch (flag.group) {
      case OWN, WRITE -> flag == HELP;
      case AGGREGATE -> this == GROUP;
      case RUN -> this != GEN && (this != MAP || flag != RESUME);
      case KEY, READ ->
          switch (this) {
            case GEN, MAP -> false;
            case MERGE ->
                List.of(HEADER, NO_HEADER, SKIP_LINES, FOOTER, INPUT, EXPLAIN, SKIP_BAD)
                    .contains(flag);
            case FILTER, SHUFFLE -> !flag.shapesKey();
            case GROUP, DESCRIBE -> !flag.shapesKey() && flag != KEEP_EMPTY;
            // A list has no records to add to, and an empty key matches nothing.
            case JOIN -> flag != EACH && flag != KEEP_EMPTY;
            default -> true;
          };
    };
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  static List<String> words() {
    return Arguments.words(values());
  }

  /** The topics are further words that may have been meant. */
  static CommandSpec named(String word, List<String> topics) {
    if (words().contains(word)) {
      return values()[words().indexOf(word)];
    }
    if (word.startsWith("-")) {
      throw new Failure(
          "the command comes before options such as " + word + "; see bigcount --help");
    }
    List<String> known = Stream.concat(words().stream(), topics.stream()).toList();
    String what = "there is no command" + (topics.isEmpty() ? " '" : " or topic '") + word + "'; ";
    throw new Failure(what + Spelling.suggest(word, known) + "see bigcount --help");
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
      if (takes(flag)) {
        flags.add(flag);
      }
    }

    return flags;
  }
}
