package bigcount.engine.exchange;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.base.Turns;
import bigcount.engine.table.Partitioning;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.ChainReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FileUtils;

/**
 * Gives partitions to an operator on each thread, one at a time and in order. A partition that its
 * operator has no room for is cut again, in the way in which it was made: by another hash, or into
 * narrower ranges of keys or positions. The files of a cut are deleted once its parts are done.
 */
public final class Exchange {
  /** What one thread does with its partitions. */
  public interface Operator extends AutoCloseable {
    /**
     * False, with nothing handed on, to be given the partition in parts.
     *
     * @param depth how often this thread has cut these rows already
     */
    boolean take(Partition partition, ChainReader reader, int depth);

    /** Called once, if all went well. */
    default void finish() {}

    @Override
    default void close() {}
  }

  /** A smaller partition is not worth cutting for the sake of other threads. */
  private static final long SMALLEST_SHARED_PARTITION = 8 * Sizes.MB;

  /** Each level at least halves a range of numbers, and on average a set of text keys. */
  private static final int DEEPEST = 200;

  /** A partition, the files that it shares with some others, and how many of them all are left. */
  private record Part(Partition partition, List<Path> files, AtomicInteger left) {
    static List<Part> sharing(List<Partition> partitions, List<Path> files) {
      AtomicInteger left = new AtomicInteger(partitions.size());
      List<Part> parts = new ArrayList<>();
      for (Partition partition : partitions) {
        parts.add(new Part(partition, files, left));
      }
      return parts;
    }

    /** Frees the disk early; the job's folder is removed in any case. */
    void release() {
      for (Path file : left.decrementAndGet() == 0 ? files : List.<Path>of()) {
        FileUtils.deleteQuietly(file.toFile());
      }
    }
  }

  private final Order order;
  private final Resources resources;
  private final long seed;
  private List<Part> parts;

  /**
   * @param partitions in the order in which they are to be taken
   * @param order {@link Order#ANY} if they were made by hash
   * @param seed one that has not placed these rows before
   * @param files those that serve nothing else, and are deleted once the partitions are done
   */
  public Exchange(
      List<Partition> partitions, Order order, Resources resources, long seed, Path... files) {
    this.order = order;
    this.resources = resources;
    this.seed = seed;
    parts = Part.sharing(partitions, List.of(files));
  }

  /**
   * Cuts at once any partition that holds so much of all the bytes that it would keep one thread
   * busy while the others idle.
   */
  public Exchange balanced(long allBytes) {
    long share = Math.max(SMALLEST_SHARED_PARTITION, allBytes / (resources.threads() + 1));
    List<Part> balanced = new ArrayList<>();
    for (Part part : parts) {
      boolean heavy = part.partition.counts().bytes() > share && !part.partition.hasOneKey();
      balanced.addAll(heavy ? cut(part, ~seed, resources) : List.of(part));
    }
    parts = balanced;
    return this;
  }

  /** Runs the operators that the factory makes, one for each thread, and returns them. */
  public <O extends Operator> List<O> run(Turns turns, Function<OutputOrder, O> factory) {
    List<O> operators = new ArrayList<>();
    List<OutputOrder> places = new ArrayList<>();
    while (operators.size() < Sizes.clamp(parts.size(), 1, resources.threads())) {
      places.add(new OutputOrder(turns));
      operators.add(factory.apply(places.get(operators.size())));
    }
    turns.run(operators.size(), thread -> work(operators.get(thread), places.get(thread)));
    return operators;
  }

  private void work(Operator operator, OutputOrder turn) {
    try (operator;
        ChainReader reader = new ChainReader()) {
      while (turn.takeNext() < parts.size()) {
        take(parts.get(turn.number()), operator, reader, Partitioning.nextSeed(seed), 0);
        turn.endTurn();
      }
      operator.finish();
    }
  }

  private void take(Part part, Operator operator, ChainReader reader, long levelSeed, int depth) {
    if (operator.take(part.partition, reader, depth)) {
      part.release();
      return;
    }
    if (depth == DEEPEST) {
      throw new Failure("some keys are too long for this --memory; raise it");
    }
    // A deleted file keeps its room on the disk for as long as it is open.
    reader.close();
    for (Part smaller : cut(part, levelSeed, resources.onOneThread())) {
      take(smaller, operator, reader, Partitioning.nextSeed(levelSeed), depth + 1);
    }
    reader.close();
  }

  private List<Part> cut(Part part, long cutSeed, Resources given) {
    Partition whole = part.partition;
    Counts counts = whole.counts();
    Rewriter rewriter = new Rewriter(given);
    List<Partition> smaller;
    if (whole.type().isMerged() && whole.type() != BlockType.TEXT) {
      smaller = whole.replan(rewriter.numbers(counts, whole.low(), whole.high(), false), given);
    } else {
      Partitioning finer = finer(whole, rewriter, cutSeed);
      Counts rows = rewriter.rewrite(counts, finer, UnaryOperator.identity());
      smaller = Partition.of(rows, whole.type(), finer);
    }
    part.release();
    return Part.sharing(order.arrange(smaller), rewriter.files);
  }

  private Partitioning finer(Partition whole, Rewriter rewriter, long cutSeed) {
    int count = rewriter.partitionsFor(whole.counts());
    if (order == Order.ANY) {
      return Partitioning.byHash(count, cutSeed);
    }
    return whole.type() == BlockType.POSITIONS
        ? Partitioning.byPosition(whole.low(), whole.high() + 1, count)
        : rewriter.sampleRanges(whole.counts(), cutSeed, UnaryOperator.identity());
  }
}
