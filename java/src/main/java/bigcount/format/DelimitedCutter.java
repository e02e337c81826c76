package bigcount.format;

import bigcount.base.Totals;

/** Lines of cells, with no quoting. */
final class DelimitedCutter extends CellCutter {
  private final int separator;

  DelimitedCutter(int separator) {
    this.separator = separator;
  }

  @Override
  public void scan(byte[] bytes, int from, int to, Totals totals) {
    super.scan(bytes, from, to, totals);
    separators.mark(bytes, from, to, separator);
  }
}
