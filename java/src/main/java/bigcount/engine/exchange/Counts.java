package bigcount.engine.exchange;

import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Chains to be merged. Only a command on two sets has any on the right. */
public record Counts(List<Chain> left, List<Chain> right) {
  public static Counts empty() {
    return new Counts(new ArrayList<>(), new ArrayList<>());
  }

  public List<Chain> all() {
    List<Chain> all = new ArrayList<>(left);
    all.addAll(right);
    return all;
  }

  public boolean isEmpty() {
    return left.isEmpty() && right.isEmpty();
  }

  public long bytes() {
    return bytes(left) + bytes(right);
  }

  public static long bytes(List<Chain> chains) {
    long bytes = 0;
    for (Chain chain : chains) {
      bytes += chain.bytes;
    }
    return bytes;
  }

  public static long rows(List<Chain> chains) {
    long rows = 0;
    for (Chain chain : chains) {
      rows += chain.rows;
    }
    return rows;
  }

  /** The memory that sorting their numbers takes. */
  public long sortingCost() {
    long cost = 0;
    for (Chain chain : all()) {
      cost += 16 * (chain.rows + chain.weightedRows);
    }
    return cost;
  }

  /** The chains of one type that may hold something from {@code low} to {@code high}. */
  public Counts within(BlockType type, long low, long high) {
    return without(chain -> chain.type != type || chain.low > high || chain.high < low);
  }

  public Counts of(BlockType type) {
    return within(type, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  /** The chains whose rows a merge adds up. */
  public Counts merged() {
    return without(chain -> !chain.type.isMerged());
  }

  public Counts without(Predicate<Chain> unwanted) {
    Counts rest = new Counts(new ArrayList<>(left), new ArrayList<>(right));
    rest.left.removeIf(unwanted);
    rest.right.removeIf(unwanted);
    return rest;
  }

  public void addAll(Counts other) {
    left.addAll(other.left);
    right.addAll(other.right);
  }
}
