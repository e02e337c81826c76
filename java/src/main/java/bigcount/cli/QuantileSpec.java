package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.Quantiles;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** bigcount quantile. */
final class QuantileSpec extends JobSpec {
  QuantileSpec() {
    super(
        "-q LIST [FILE...]",
        "print exact quantiles, interpolated as R and NumPy do",
        List.of(Flag.BY, Flag.QUANTILES, Flag.DISCRETE, Flag.BUCKETS, Flag.OUTPUT, Flag.FORMAT),
        "quantile -q 0.5,0.99 --log -f bytes access.log");
  }

  @Override
  Command command(Arguments arguments) {
    arguments.require(Flag.QUANTILES);
    List<BigDecimal> quantiles = new ArrayList<>();
    for (String text : String.join(",", arguments.all(Flag.QUANTILES)).split(",", -1)) {
      quantiles.add(arguments.fraction(Flag.QUANTILES, text));
    }
    return new Quantiles(
        quantiles, true, arguments.has(Flag.DISCRETE), buckets(arguments), figures(arguments));
  }
}
