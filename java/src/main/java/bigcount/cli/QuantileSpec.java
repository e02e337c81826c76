package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.Quantiles;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** bigcount median and bigcount quantile. */
final class QuantileSpec extends JobSpec {
  static final Spec MEDIAN =
      new QuantileSpec(
          "[FILE...]",
          "print the exact median",
          List.of(Flag.BY, Flag.DISCRETE, Flag.BUCKETS, Flag.OUTPUT, Flag.FORMAT),
          "median -f age users.csv",
          "median --buckets 384 numbers.txt");
  static final Spec QUANTILE =
      new QuantileSpec(
          "-q LIST [FILE...]",
          "print exact quantiles, interpolated as R and NumPy do",
          List.of(Flag.BY, Flag.QUANTILES, Flag.DISCRETE, Flag.BUCKETS, Flag.OUTPUT, Flag.FORMAT),
          "quantile -q 0.5,0.99 --log -f bytes access.log",
          "quantile -q 0.25,0.75 -f price --by shop sales.csv");

  private QuantileSpec(String operands, String summary, List<Flag> ownFlags, String... examples) {
    super(operands, summary, ownFlags, examples);
  }

  @Override
  Command command(Arguments arguments) {
    if (this == QUANTILE) {
      arguments.require(Flag.QUANTILES);
    }
    String list = this == MEDIAN ? "0.5" : String.join(",", arguments.all(Flag.QUANTILES));
    List<BigDecimal> quantiles = new ArrayList<>();
    for (String text : list.split(",", -1)) {
      quantiles.add(arguments.fraction(Flag.QUANTILES, text));
    }
    boolean discrete = arguments.has(Flag.DISCRETE);
    return new Quantiles(
        quantiles, this == QUANTILE, discrete, buckets(arguments), figures(arguments));
  }
}
