package bigcount.command;

import bigcount.base.Decimals;
import bigcount.base.Failure;
import bigcount.base.KeySink;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.engine.group.ValueScan;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.rank.FoundValues;
import bigcount.engine.rank.QuantileRule;
import bigcount.engine.rank.RankFinder;
import bigcount.engine.rank.RankPasses;
import bigcount.engine.rank.SortedValues;
import bigcount.engine.table.ValueRunWriter;
import bigcount.engine.table.WorkerContext;
import bigcount.print.Destination;
import bigcount.print.FigurePrinter;
import bigcount.query.Query;
import java.math.BigDecimal;
import java.util.List;

/**
 * median and quantile.
 *
 * @param labelled whether each value is printed behind its quantile
 * @param buckets 0, or the only counters that a process may use
 */
public record Quantiles(
    List<BigDecimal> quantiles,
    boolean labelled,
    boolean discrete,
    int buckets,
    Destination destination)
    implements Command {

  @Override
  public Query query() {
    return Query.of(Query.Rows.NUMBERS).orderedBy(Query.Order.KEY).withCounters(buckets);
  }

  @Override
  public KeySink sink(WorkerContext context) {
    return buckets > 0
        ? new RankPasses(buckets, context.notes()).sink(context.writer())
        : context.groupFields() > 0 ? new ValueRunWriter(context) : context.counter();
  }

  /** How many numbers there are; fails if there is none. */
  static long count(MergeInput mergeInput, String wanted) {
    Totals totals = mergeInput.totals();
    if (totals.get(Outcome.COUNTED) == 0) {
      String cause = totals.noneLeft().isEmpty() ? "the input has no numbers" : totals.noneLeft();
      throw new Failure(cause + ", so it has no " + wanted);
    }
    return totals.get(Outcome.COUNTED);
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    long total = count(mergeInput, labelled ? "quantiles" : "median");
    QuantileRule rule = new QuantileRule(quantiles, discrete);
    long[] ranks = rule.ranks(total);
    FoundValues found = null;
    if (!mergeInput.keys().isGrouped()) {
      found =
          buckets > 0
              ? new RankPasses(buckets, mergeInput.notes()).advance(total, ranks, mergeInput)
              : RankFinder.find(total, ranks, mergeInput.merge());
      if (found == null) {
        return Result.ANOTHER_PASS;
      }
    }
    List<String> names = labelled ? List.of("quantile", "value") : List.of("median");
    FigurePrinter printer = new FigurePrinter(mergeInput, destination, names, false);
    if (found == null) {
      ValueScan.print(
          mergeInput,
          false,
          printer,
          (group, values, rows, text) -> {
            for (BigDecimal quantile : quantiles) {
              rows.print(group, figures(rule, quantile, values), text);
            }
          });
    } else {
      for (BigDecimal quantile : quantiles) {
        printer.print(figures(rule, quantile, found));
      }
    }
    printer.commit();
    return Result.DONE;
  }

  private List<String> figures(QuantileRule rule, BigDecimal quantile, SortedValues values) {
    String value = Decimals.plain(rule.value(quantile, values));
    return labelled ? List.of(Decimals.plain(quantile), value) : List.of(value);
  }
}
