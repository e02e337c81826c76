package bigcount.cli;

import bigcount.base.Failure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Every command, in the order of the help. */
enum CommandSpec {
  COUNT(CountSpec.COUNT),
  TOP(TopSpec.TOP),
  MODE(TopSpec.MODE),
  DISTINCT(new DistinctSpec()),
  UNIQ(new UniqSpec()),
  SORT(new SortSpec()),
  COMMON(JoinSpec.COMMON),
  DIFF(JoinSpec.DIFF),
  COMPARE(new CompareSpec()),
  JOIN(new JoinRowsSpec()),
  MERGE(new MergeSpec()),
  SHARD(new ShardSpec()),
  MEDIAN(QuantileSpec.MEDIAN),
  QUANTILE(QuantileSpec.QUANTILE),
  STATS(new StatsSpec()),
  GROUP(new GroupSpec()),
  DESCRIBE(new DescribeSpec()),
  MISSING(new MissingSpec()),
  INDEX(new IndexSpec()),
  MEMBER(new MemberSpec()),
  MAP(new MapSpec()),
  REPORT(new ReportSpec()),
  GEN(new GenSpec()),
  WORKER(CountSpec.WORKER);

  final Spec spec;

  CommandSpec(Spec spec) {
    this.spec = spec;
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  static List<String> words() {
    return Arrays.stream(values()).map(CommandSpec::word).toList();
  }

  String seeHelp() {
    return "see bigcount " + word() + " --help";
  }

  Failure usage(String problem) {
    return new Failure(problem + "; " + seeHelp());
  }

  List<Flag> flags() {
    List<Flag> flags = new ArrayList<>(spec.ownFlags);
    for (Flag flag : Flag.values()) {
      boolean shared =
          flag.group == Flag.Group.KEY
              || flag.group == Flag.Group.READ
              || flag.group == Flag.Group.RUN;
      if (shared && spec.takes(flag)) {
        flags.add(flag);
      }
    }
    flags.add(Flag.HELP);
    return flags;
  }
}
