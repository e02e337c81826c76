package bigcount.output;

import bigcount.base.ByteBuilder;
import bigcount.key.KeyProfile;

/**
 * How the rows of a result look.
 *
 * @param chart null for none
 */
public record RowStyle(
    Format format, boolean withCounts, KeyProfile keys, boolean terminal, Chart chart) {
  public RowStyle withChart(Chart newChart) {
    return new RowStyle(format, withCounts, keys, terminal, newChart);
  }

  public void appendHeader(ByteBuilder out) {
    if (format == Format.CSV) {
      out.add(withCounts ? "count,key\n" : "key\n");
    }
  }
}
