package bigcount.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Every command, in the order of the help. */
enum CommandSpec {
  COUNT(new CountSpec()),
  TOP(new TopSpec()),
  MODE(new ModeSpec()),
  DISTINCT(new DistinctSpec()),
  UNIQ(new UniqSpec()),
  SORT(new SortSpec()),
  COMMON(JoinSpec.common()),
  DIFF(JoinSpec.diff()),
  MERGE(new MergeSpec()),
  SHARD(new ShardSpec()),
  MEDIAN(new MedianSpec()),
  QUANTILE(new QuantileSpec()),
  STATS(new StatsSpec()),
  MISSING(new MissingSpec()),
  INDEX(new IndexSpec()),
  MEMBER(new MemberSpec()),
  MAP(new MapSpec()),
  REPORT(new ReportSpec()),
  GEN(new GenSpec()),
  WORKER(new WorkerSpec());

  final Spec spec;

  CommandSpec(Spec spec) {
    this.spec = spec;
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  List<Flag> flags() {
    List<Flag> flags = new ArrayList<>(spec.ownFlags);
    for (Flag flag : Flag.values()) {
      if ((flag.group == Flag.Group.KEY || flag.group == Flag.Group.RUN) && spec.takes(flag)) {
        flags.add(flag);
      }
    }
    flags.add(Flag.HELP);
    return flags;
  }
}
