package bigcount.job.plan;

import bigcount.base.Aggregate;
import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.engine.exchange.KeySample;
import bigcount.engine.group.States;
import bigcount.engine.top.GroupOrder;
import bigcount.engine.top.KeyOrder;
import bigcount.format.Layout;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.query.Figures;
import bigcount.query.Query;
import bigcount.query.scan.BlockReader;
import bigcount.query.scan.KeyReader;
import bigcount.query.scan.RecordBoundaries;
import java.util.List;

/**
 * Chooses key ranges for the workers from a sample of the input. A poor choice costs time and
 * nothing else, since the merge cuts again any range that is too large.
 */
public final class RangeSampler {
  /** The readers are still being interpreted here, so each record is dear. */
  private static final int RECORDS_PER_PARTITION = 4;

  private static final int PARTITIONS_PER_WINDOW = 4;
  private static final int FEWEST_WINDOWS = 32;
  private static final int MOST_WINDOWS = 128;
  private static final int FEWEST_RECORDS = 8;

  /** A prime, so that the first few windows already lie all over the file. */
  private static final int STRIDE = 47;

  /** If so many in a row bring no new key, there are few keys. */
  private static final int ENOUGH_IDLE_WINDOWS = 8;

  private static final double FEW_NEW_KEYS = 0.15;
  private static final int MOST_FILES = 8;

  private final Plan plan;
  private final KeySample sample;

  private final int partitions;
  private final int windows;

  /** Of each window. */
  private final int records;

  /** The plan's own partitioning gives only the seed. */
  public RangeSampler(Plan plan, int partitions) {
    this.plan = plan;
    this.partitions = partitions;
    windows = Sizes.clamp(partitions / PARTITIONS_PER_WINDOW, FEWEST_WINDOWS, MOST_WINDOWS);
    records = Math.max(FEWEST_RECORDS, partitions * RECORDS_PER_PARTITION / windows);
    long seed = plan.partitioning().seed();
    sample = new KeySample(partitions, 2 * Sizes.MB, seed, plan.query().sortsRecords());
    if (plan.query().figures() != null) {
      sample.encoder = new GroupOrder(plan.styles().groups());
    } else if (plan.query().sortsRecords()) {
      sample.encoder = KeyOrder.of(plan.styles().keys(), plan.query().turned());
    }
  }

  /**
   * Workers add up the repeats of few keys, and each range that is then left costs the merge time.
   */
  public List<byte[]> splitters() {
    boolean fewKeys = sample.novelty < FEW_NEW_KEYS && repeatsVanish();
    return sample.splitters(fewKeys ? (int) (partitions * sample.novelty) : partitions);
  }

  private boolean repeatsVanish() {
    Figures figures = plan.query().figures();
    return figures == null
        ? plan.query().rows() != Query.Rows.REPEATS
        : !new States(figures.measures(), plan.styles().measures(), false)
            .aggregates.contains(Aggregate.LIST);
  }

  public void addFiles(List<Input> files) {
    int step = (int) Sizes.divideUp(files.size(), MOST_FILES);
    for (int index = 0; index < files.size(); index += step) {
      Input input = files.get(index);
      Head head = input.source().head();
      if (input.isPlanned()) {
        addWindows(input, head, windows / Math.min(MOST_FILES, files.size()));
      } else {
        addHead(input, head);
      }
    }
  }

  void addHead(Input input, Head head) {
    Layout layout = plan.findLayout(input, head);
    add(input.source(), newReader(input, layout), head.bytes(), layout.bodyStart(), head.size());
  }

  private void addWindows(Input input, Head head, int windows) {
    Source source = input.source();
    Layout layout = input.plannedLayout();
    RecordBoundaries boundaries = new RecordBoundaries(source, layout);
    KeyReader reader = newReader(input, layout);
    // Room for a few records, however long they are.
    long recordLength =
        head.size() / (1 + Search.count(head.bytes(), 0, head.size() / 8, '\n') * 8L);
    int size = Sizes.clamp(records * recordLength, Sizes.KB, Head.SIZE / 4);
    int first = Math.max(layout.bodyStart(), 1);
    for (int done = 0, idle = 0; done < windows && idle < ENOUGH_IDLE_WINDOWS; done++) {
      long place = first + source.size() / windows * (done * STRIDE % windows);
      byte[] bytes = source.bytesAt(boundaries.next(place, RecordBoundaries.GLANCE), size);
      long before = sample.taken;
      add(source, reader, bytes, 0, bytes.length);
      idle = sample.taken > before || before == 0 ? 0 : idle + 1;
    }
  }

  private KeyReader newReader(Input input, Layout layout) {
    return new KeyReader(
        plan.keys(input).skippingBad(), layout, plan.shape(), sample, new Totals());
  }

  private void add(Source source, KeyReader reader, byte[] bytes, int from, int to) {
    try {
      reader.read(BlockReader.ofBytes(source, bytes, from, to));
    } catch (Failure seenAgainByTheWorker) {
      // A window may start inside a record; what is really wrong, the worker reports in place.
    }
  }
}
