package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.index.BuildIndex;
import java.util.List;

/** bigcount index. */
final class IndexSpec extends JobSpec {
  private static final double DEFAULT_FALSE_POSITIVES = 0.0001;

  IndexSpec() {
    super(
        "-o INDEX [FILE...]",
        "write an exact index of integers or IPv4 addresses, or a Bloom filter",
        List.of(Flag.INDEX_FILE, Flag.BLOOM, Flag.FALSE_POSITIVES),
        "index -o blocked.index addresses.txt",
        "index --bloom -o seen.index urls.txt");
  }

  @Override
  Command command(Arguments arguments) {
    arguments.require(Flag.INDEX_FILE);
    double rate = arguments.has(Flag.BLOOM) ? DEFAULT_FALSE_POSITIVES : 0;
    if (arguments.has(Flag.FALSE_POSITIVES)) {
      if (!arguments.has(Flag.BLOOM)) {
        throw arguments.usage("--fp needs --bloom");
      }
      String typed = arguments.text(Flag.FALSE_POSITIVES);
      rate = arguments.fraction(Flag.FALSE_POSITIVES, typed).doubleValue();
      if (rate < 1e-9 || rate > 0.5) {
        throw arguments.invalid(Flag.FALSE_POSITIVES, "a rate from 0.000000001 to 0.5");
      }
    }
    return new BuildIndex(arguments.binaryOutput(Flag.INDEX_FILE), rate);
  }
}
