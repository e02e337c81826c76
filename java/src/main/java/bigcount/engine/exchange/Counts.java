package bigcount.engine.exchange;

import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import java.util.ArrayList;
import java.util.List;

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
      bytes += chain.bytes();
    }
    return bytes;
  }

  public static long rows(List<Chain> chains) {
    long rows = 0;
    for (Chain chain : chains) {
      rows += chain.rows();
    }
    return rows;
  }

  List<Chain> side(int index) {
    return index == 0 ? left : right;
  }

  /** The chains of one type that may hold something from {@code low} to {@code high}. */
  public Counts within(BlockType type, long low, long high) {
    Counts chosen = empty();
    for (int side = 0; side < 2; side++) {
      for (Chain chain : side(side)) {
        if (chain.type == type && chain.low <= high && chain.high >= low) {
          chosen.side(side).add(chain);
        }
      }
    }
    return chosen;
  }

  public Counts of(BlockType type) {
    return within(type, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  /** The chains whose rows a merge adds up. */
  public Counts merged() {
    Counts chosen = empty();
    for (BlockType type : BlockType.values()) {
      if (type.isMerged()) {
        chosen.addAll(of(type));
      }
    }
    return chosen;
  }

  public void addAll(Counts other) {
    left.addAll(other.left);
    right.addAll(other.right);
  }
}
