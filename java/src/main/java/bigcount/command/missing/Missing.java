package bigcount.command.missing;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.FileBytes;
import bigcount.base.KeyForm;
import bigcount.base.KeySink;
import bigcount.command.Command;
import bigcount.engine.exchange.Order;
import bigcount.engine.exchange.OutputOrder;
import bigcount.engine.merge.Merge;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.rank.GapPasses;
import bigcount.engine.table.WorkerContext;
import bigcount.format.Layout;
import bigcount.io.output.Output;
import bigcount.print.Destination;
import bigcount.print.TablePrinter;
import bigcount.print.TableStyle;
import bigcount.query.Query;
import java.util.List;

/**
 * missing: the smallest integers of a range that do not occur.
 *
 * @param buckets 0, or the only counters that a process may use
 */
public record Missing(long low, long high, long limit, int buckets, Destination destination)
    implements Command {
  @Override
  public Query query() {
    Query gaps = Query.of(Query.Rows.GAPS).orderedBy(Query.Order.KEY);
    return gaps.limitedTo(limit, false).withCounters(buckets);
  }

  @Override
  public KeySink sink(WorkerContext context) {
    if (buckets > 0) {
      return new GapPasses(low, high, buckets, context.notes()).sink(context.writer());
    }
    return context.counter().after(KeyForm.USUAL, this::keepRange);
  }

  private void keepRange(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      long number = batch.number[row];
      if (batch.kind[row] != Batch.INTEGER || number < low || number > high) {
        batch.kind[row] = Batch.NONE;
      }
    }
  }

  @Override
  public Result answer(MergeInput mergeInput, List<Layout> layouts) {
    if (buckets > 0) {
      return answerByPasses(mergeInput);
    }
    Gaps gaps = new Gaps(mergeInput);

    mergeInput.run(Order.NUMERIC, outputOrder -> batch -> gaps.printBefore(batch, outputOrder));
    if (!gaps.rangeUsedUp) {
      gaps.print(gaps.next, high);
    }
    return gaps.finish();
  }

  private Result answerByPasses(MergeInput mergeInput) {
    long[] absent = new GapPasses(low, high, buckets, mergeInput.notes()).advance(mergeInput);
    if (absent == null) {
      return Result.ANOTHER_PASS;
    }
    Gaps gaps = new Gaps(mergeInput);
    for (long number : absent) {
      gaps.print(number, number);
    }
    return gaps.finish();
  }

  /** Prints what lies between the numbers that occur. Only the thread in turn touches it. */
  private final class Gaps {
    private final Merge merge;
    private final Output output;
    private final ByteBuilder text;
    private final TablePrinter printer;

    private final Batch absent = new Batch();
    private long next = low;
    private boolean rangeUsedUp;
    private long printed;

    /** No row is shown until every count file is known to be whole. */
    private boolean mayShow;

    Gaps(MergeInput mergeInput) {
      merge = mergeInput.merge();
      output = destination.open(mergeInput);
      mayShow = output.isStaged();
      TableStyle style = destination.keyStyle(mergeInput.keys(), List.of());
      text = style.header();
      printer = style.newPrinter();
      absent.kind[0] = Batch.INTEGER;
    }

    void printBefore(Batch present, OutputOrder outputOrder) {
      outputOrder.await();
      for (int row = 0; row < present.size; row++) {
        long number = present.number[row];
        if (number > next) {
          print(next, number - 1);
        }
        if (printed == limit) {
          outputOrder.stopAll();
        }
        rangeUsedUp = number == high;
        next = number + 1;
      }
    }

    void print(long first, long last) {
      for (long number = first; printed < limit; number++) {
        printed++;
        absent.number[0] = number;
        printer.print(absent, 0, 0, text);
        if (!mayShow && text.size() >= FileBytes.LARGEST_TRANSFER) {
          merge.verify();
          mayShow = true;
        }
        output.drainIfFull(text);
        if (number == last) {
          return;
        }
      }
    }

    Result finish() {
      if (printed > 0) {
        output.drain(text);
      }
      output.commit();
      return printed > 0 ? Result.DONE : Result.NOTHING_FOUND;
    }
  }
}
