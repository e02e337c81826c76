package bigcount.command;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.FileBytes;
import bigcount.base.KeySink;
import bigcount.merge.MergeInput;
import bigcount.merge.Order;
import bigcount.merge.OutputOrder;
import bigcount.output.Destination;
import bigcount.output.Output;
import bigcount.output.RowPrinter;
import bigcount.output.RowStyle;
import bigcount.rank.GapPasses;
import bigcount.table.Counter;
import bigcount.table.WorkerContext;
import java.util.OptionalLong;

/**
 * missing: the smallest integers of a range that do not occur.
 *
 * @param buckets 0, or the only counters that a process may use
 */
public record Missing(long low, long high, long limit, int buckets, Destination destination)
    implements PrintingCommand {
  @Override
  public boolean rereadsInput() {
    return buckets > 0;
  }

  @Override
  public boolean takesGroups() {
    return false;
  }

  @Override
  public boolean takesSums() {
    return false;
  }

  @Override
  public KeySink sink(WorkerContext context) {
    if (buckets > 0) {
      return new GapPasses(low, high, buckets, context.notes()).sink(context.writer());
    }
    Counter counter = context.counter();
    return new KeySink() {
      @Override
      public void accept(Batch batch) {
        for (int row = 0; row < batch.size; row++) {
          if (batch.kind[row] != Batch.INTEGER
              || batch.number[row] < low
              || batch.number[row] > high) {
            batch.kind[row] = Batch.NONE;
          }
        }
        counter.accept(batch);
      }

      @Override
      public void finish() {
        counter.finish();
      }
    };
  }

  @Override
  public Result answer(MergeInput mergeInput) {
    if (buckets > 0) {
      return answerByPasses(mergeInput);
    }
    Gaps gaps = new Gaps(mergeInput);
    if (limit > Batch.ROWS && !gaps.output.isStaged()) {
      mergeInput.merge().verify();
    }
    mergeInput
        .merge()
        .run(Order.NUMERIC, outputOrder -> batch -> gaps.printBefore(batch, outputOrder));
    if (!gaps.rangeUsedUp) {
      gaps.print(gaps.next, high);
    }
    return gaps.finish();
  }

  private Result answerByPasses(MergeInput mergeInput) {
    GapPasses passes = new GapPasses(low, high, buckets, mergeInput.passes().notes());
    OptionalLong absent = passes.advance(mergeInput);
    if (passes.needsAnother()) {
      return Result.ANOTHER_PASS;
    }
    Gaps gaps = new Gaps(mergeInput);
    if (absent.isPresent()) {
      gaps.print(absent.getAsLong(), absent.getAsLong());
    }
    return gaps.finish();
  }

  /** Prints what lies between the numbers that occur. Only the thread in turn touches it. */
  private final class Gaps {
    private final Output output;
    private final RowStyle style;
    private final RowPrinter printer;
    private final ByteBuilder buffer = new ByteBuilder(0);
    private final Batch absent = new Batch();
    private long next = low;
    private boolean rangeUsedUp;
    private long printed;

    Gaps(MergeInput mergeInput) {
      output = destination.open(mergeInput);
      style = destination.style(false, mergeInput.keys());
      printer = new RowPrinter(style);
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
        if (printed++ == 0) {
          style.appendHeader(buffer);
        }
        absent.number[0] = number;
        printer.print(absent, 0, 0, buffer);
        if (buffer.size() >= FileBytes.LARGEST_TRANSFER) {
          output.drain(buffer);
        }
        if (number == last) {
          return;
        }
      }
    }

    Result finish() {
      output.drain(buffer);
      output.commit();
      return printed > 0 ? Result.DONE : Result.NOTHING_FOUND;
    }
  }
}
