package bigcount.command;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.FileBytes;
import bigcount.base.KeySink;
import bigcount.base.Sizes;
import bigcount.base.Totals.Outcome;
import bigcount.engine.group.RankPrinter;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.BucketFilter;
import bigcount.engine.table.Counter;
import bigcount.engine.table.LineHasher;
import bigcount.engine.table.LineHashing;
import bigcount.engine.table.RareKeys;
import bigcount.engine.table.WorkerContext;
import bigcount.io.output.Output;
import bigcount.print.Destination;
import bigcount.print.RowPrinter;
import bigcount.print.RowStyle;
import bigcount.print.listing.CountOrderPrinter;
import bigcount.print.listing.CountRange;
import bigcount.print.listing.Cutoff;
import bigcount.print.listing.HashedLeaders;
import bigcount.print.listing.KeyOrderPrinter;
import bigcount.print.listing.Recount;
import bigcount.print.listing.Row;
import bigcount.print.listing.Summary;
import bigcount.print.listing.TopHeap;
import bigcount.print.listing.TopProof;
import bigcount.print.listing.UnsplitList;
import bigcount.query.Query;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * top and mode: the head of count's table.
 *
 * @param onlyHighest only the rows that share the highest count
 */
public record Top(long limit, boolean onlyHighest, Destination destination) implements Command {

  @Override
  public Query query() {
    return Query.of(Query.Rows.COUNTS)
        .orderedBy(Query.Order.WEIGHT)
        .limitedTo(limit, onlyHighest)
        .withShares(destination.chart());
  }

  @Override
  public KeySink sink(WorkerContext context) {
    if (context.hashing() != null) {
      return new LineHasher(context);
    }
    return context.rareKeys() == RareKeys.COUNTED
        ? context.counter()
        : new BucketFilter(context, leaders());
  }

  private long leaders() {
    return onlyHighest ? 1 : limit;
  }

  private long heapMemory(MergeInput mergeInput) {
    // Ties that overflow cost one more pass, so the shorter that is, the fewer are worth holding.
    long worthHolding = onlyHighest ? Sizes.MB + mergeInput.counts().bytes() / 64 : Long.MAX_VALUE;
    long available = Math.min(mergeInput.sinkMemory(), Query.LARGEST_HEAP * 200);
    return query().isTopN() ? Math.min(available, worthHolding) : 0;
  }

  private TopHeap.Found find(MergeInput mergeInput) {
    TopHeap.Wanted wanted =
        new TopHeap.Wanted(limit, onlyHighest, Integer.MAX_VALUE, destination.chart());
    TopHeap.Found counted = TopHeap.find(mergeInput, wanted, heapMemory(mergeInput));
    LineHashing hashing = mergeInput.inputs().hashing();
    return hashing == null ? counted : HashedLeaders.find(mergeInput, hashing, counted, wanted);
  }

  /** Prints leading rows that did not fit in a heap. */
  private Summary printMany(MergeInput mergeInput, Summary whole, RowStyle style, Output output) {

    Cutoff cutoff = limit > whole.keys ? Cutoff.none() : Cutoff.after(limit, mergeInput);
    return CountOrderPrinter.print(
        mergeInput, cutoff.counts(), cutoff, () -> batch -> {}, style, output);
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    Optional<MergeInput> complete = TopProof.complete(mergeInput, leaders());
    return complete.isEmpty() ? Result.ANOTHER_PASS : answerFrom(complete.get());
  }

  private Result answerFrom(MergeInput mergeInput) {
    if (mergeInput.keys().isGroupedOrSummed()) {
      RankPrinter.print(mergeInput, limit, onlyHighest, destination);
      return Result.DONE;
    }
    TopHeap.Found found = find(mergeInput);
    if (found.rows() == null && mergeInput.inputs().hashing() != null) {
      mergeInput.nextPass().accept(new long[0]);
      return Result.ANOTHER_PASS;
    }

    Summary whole = found.summary();
    if (onlyHighest) {
      UnsplitList.refuse(mergeInput, whole);
    }
    RowStyle style = whole.style(destination, true, mergeInput.keys());
    Output output = destination.open(mergeInput);
    Summary shown;
    if (found.rows() != null) {
      shown = print(found.rows(), style, output);
    } else if (onlyHighest) {
      CountRange highest = new CountRange(whole.highest, whole.highest);
      // Finding the ties again costs less than putting all text in order, unless most keys tie.
      // It saves 32% of the processor time for 200,000 ties among 12 million keys.
      long others = mergeInput.totals().get(Outcome.COUNTED) - whole.ties * whole.highest;
      boolean few = whole.highest > 1 && others > whole.ties && !mergeInput.keys().isOneNumber();
      MergeInput ties = few ? Recount.only(highest, mergeInput) : mergeInput;
      shown =
          KeyOrderPrinter.print(
              ties, mergeInput.keyOrder(), highest, false, style, new ByteBuilder(0), output);
    } else {
      shown = printMany(mergeInput, whole, style, output);
    }
    whole.finish(style, shown, output);
    return Result.DONE;
  }

  private static Summary print(List<Row> rows, RowStyle style, Output output) {
    RowPrinter printer = new RowPrinter(style);
    ByteBuilder out = new ByteBuilder(0);
    Batch batch = new Batch();
    Summary shown = new Summary();
    if (!rows.isEmpty()) {
      style.appendHeader(out);
    }
    for (Row row : rows) {
      printer.print(row.in(batch), 0, row.count(), out);
      shown.accept(batch);
      if (out.size() > FileBytes.LARGEST_TRANSFER) {
        output.drain(out);
      }
    }
    output.drain(out);
    return shown;
  }

  @Override
  public long reduce(MergeInput mergeInput, Supplier<Counter> counters) {
    List<Row> rows =
        destination.chart() || mergeInput.keys().isGroupedOrSummed()
            ? null
            : find(mergeInput).rows();
    if (rows == null) {
      return Command.super.reduce(mergeInput, counters);
    }
    Counter counter = counters.get();
    Batch batch = new Batch();
    for (Row row : rows) {
      counter.accept(row.in(batch));
    }
    counter.finish();
    return 0;
  }
}
