package bigcount.command.count;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.KeySink;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.command.Command;
import bigcount.engine.group.GroupKeys;
import bigcount.engine.group.States;
import bigcount.engine.group.ValueFold;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.rank.KeyCount;
import bigcount.engine.rank.KeyTotal;
import bigcount.engine.rank.QuantileRule;
import bigcount.engine.rank.RankFinder;
import bigcount.engine.rank.RankPasses;
import bigcount.engine.rank.SortedValues;
import bigcount.engine.table.Counter;
import bigcount.engine.table.Partitioning;
import bigcount.engine.table.WorkerContext;
import bigcount.format.Layout;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import bigcount.print.Destination;
import bigcount.print.report.Histogram;
import bigcount.query.Measure;
import bigcount.query.Query;
import bigcount.value.FieldStyles;
import bigcount.value.ValueStyle;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/**
 * Answers a query that has figures. Each record or key becomes a row of its group in the group
 * table. Only the figures of all keys together need no such table, since the merge has the keys
 * themselves in order.
 */
public record Aggregating(Query query, Destination destination) implements Command {
  private States states(FieldStyles styles, Partitioning partitioning) {
    return new States(query.figures().measures(), styles.measures(), !partitioning.isOrdered());
  }

  @Override
  public KeySink sink(WorkerContext context) {
    if (query.counters() > 0) {
      return new RankPasses(query.counters(), context.notes()).sink(context.writer());
    }
    boolean inPairs = !context.partitioning().isOrdered();
    if (!query.readsFields() && (context.styles().groups().isEmpty() || inPairs)) {
      return context.counter();
    }
    if (!query.figures().expressions().isEmpty()) {
      GroupAnswer.check(query.figures(), context.styles());
    }
    States states = states(context.styles(), context.partitioning());
    return query.readsFields() ? new GroupSink(states, context) : new KeyGroupSink(states, context);
  }

  @Override
  public long reduce(MergeInput input, Supplier<Counter> counters) {
    if (!query.readsFields() && input.styles().groups().isEmpty()) {
      return KeyCount.of(input);
    }
    if (!input.merge().partitioning().isOrdered()) {
      return Command.super.reduce(input, counters);
    }
    // A merge would hand on its lists only to be read.
    Counter counter = counters.get();
    ChainReader.feedAll(input.counts().left(), counter);
    counter.finish();
    return 0;
  }

  @Override
  public Result answer(MergeInput input, List<Layout> layouts) {
    if (query.takesNumbers()) {
      requireNumbers(input.totals());
    }
    States states = states(input.styles(), input.merge().partitioning());
    GroupAnswer answer = new GroupAnswer(query, states, input, layouts, destination);
    if (query.readsFields() || !input.styles().groups().isEmpty()) {
      answer.print(states.paired.isEmpty() ? input : fold(states, input));
    } else if (query.takesNumbers()) {
      return answerOfNumbers(answer, input);
    } else {
      Batch whole = states.newRows();
      States.own(whole, 0).values[0] = KeyCount.of(input) + input.hiddenKeys();
      answer.printOne(whole, null, new ByteBuilder(0));
    }
    return Result.DONE;
  }

  private void requireNumbers(Totals totals) {
    if (totals.get(Outcome.COUNTED) == 0) {
      String cause = totals.noneLeft().isEmpty() ? "the input has no numbers" : totals.noneLeft();
      String wanted =
          switch (query.figures().form()) {
            case HEADED -> "statistics";
            case ROW_EACH -> "quantiles";
            default -> "median";
          };
      throw new Failure(cause + ", so it has no " + wanted);
    }
  }

  /** The groups' rows: those that the pairs come to, and those that workers wrote beside them. */
  private static MergeInput fold(States states, MergeInput input) {
    List<ValueStyle> styles = input.styles().groups();
    Partitioning one = Partitioning.byRanges(List.of(), ~input.merge().partitioning().seed());
    MergeInput groups =
        input.again(one, () -> new GroupKeys(styles), () -> new ValueFold(states, styles));
    for (Chain chain : input.counts().of(BlockType.GROUPS).left()) {
      chain.type = BlockType.TEXT;
      groups.counts().left().add(chain);
    }
    return groups;
  }

  private Result answerOfNumbers(GroupAnswer answer, MergeInput input) {
    long total = input.totals().get(Outcome.COUNTED);
    List<BigDecimal> quantiles = new ArrayList<>();
    Batch whole = answer.states.newRows();
    whole.count[0] = total;
    KeyTotal keys = null;
    for (Measure measure : answer.figures.measures()) {
      if (measure.quantile() != null) {
        quantiles.add(measure.quantile());
      } else if (measure.kind() == Measure.Kind.SUM) {
        keys = KeyTotal.of(input);
        States.own(whole, answer.states.column(States.Input.SUM, measure)).set(0, keys.sum.total());
      }
    }
    boolean nearest = answer.figures.measures().get(0).kind() == Measure.Kind.NEAREST_RANK;
    long[] ranks = new QuantileRule(quantiles, nearest).ranks(total);
    if (answer.drawsHistograms()) {
      LongStream marks = LongStream.of(Histogram.MARKS.ranks(total));
      ranks = LongStream.concat(LongStream.of(ranks), marks).sorted().toArray();
    }
    SortedValues values =
        query.counters() > 0
            ? new RankPasses(query.counters(), input.notes()).advance(total, ranks, input)
            : RankFinder.find(total, ranks, input.merge());
    if (values == null) {
      return Result.ANOTHER_PASS;
    }
    ByteBuilder below = new ByteBuilder(0);
    if (answer.drawsHistograms()) {
      Histogram.fitting(values, keys.hasFractions).addKeys(input).draw(below);
    }
    answer.printOne(whole, values, below);
    return Result.DONE;
  }
}
