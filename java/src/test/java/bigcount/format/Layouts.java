package bigcount.format;

import java.util.List;

/** Layouts for the tests of other packages. */
public final class Layouts {
  private Layouts() {}

  /** Whole lines from the first byte on. */
  public static Layout ofLines() {
    return new Layout(
        new LineFormat(),
        Dialect.NONE,
        List.of(Column.numbered("0")),
        new byte[0],
        0,
        new byte[0],
        false);
  }
}
