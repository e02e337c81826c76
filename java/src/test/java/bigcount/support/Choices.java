package bigcount.support;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** Seeded choices for building inputs. */
public final class Choices {
  private final SplittableRandom random;

  public Choices(long seed) {
    random = new SplittableRandom(seed);
  }

  public int below(int bound) {
    return random.nextInt(bound);
  }

  public boolean oneIn(int chances) {
    return below(chances) == 0;
  }

  public long anyLong() {
    return random.nextLong();
  }

  /** From 1 to about {@code most}, with every order of magnitude as likely. */
  public int size(int most) {
    return (int) Math.pow(most + 1, random.nextDouble());
  }

  public String pick(String... choices) {
    return choices[below(choices.length)];
  }

  /** Up to {@code most} of the pieces, joined. */
  public String soup(int most, String... pieces) {
    return String.join("", list(below(most + 1), () -> pick(pieces)));
  }

  public String digits(int count) {
    return String.join("", list(count, () -> Integer.toString(below(10))));
  }

  public <T> List<T> list(int count, Supplier<T> item) {
    List<T> items = new ArrayList<>();
    while (items.size() < count) {
      items.add(item.get());
    }
    return items;
  }
}
