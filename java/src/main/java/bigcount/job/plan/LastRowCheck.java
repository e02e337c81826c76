package bigcount.job.plan;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.base.Utf8;
import bigcount.format.Layout;
import bigcount.io.source.Source;
import bigcount.io.source.TailWatcher;
import bigcount.query.KeySpec;
import bigcount.query.scan.BlockReader;
import bigcount.query.scan.KeyReader;
import bigcount.schema.TotalsRow;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/**
 * Refuses a table that ends in a row of totals, which would double a sum if it were data. The first
 * rows cannot show one, so the end of the input is looked at.
 */
record LastRowCheck(Source source, Layout layout, KeySpec spec) {
  private static final int TAIL = 4 * Sizes.KB;

  /** A plain file is checked when the job is planned. */
  void checkFile() {
    if (layout.doubtsLastRow()) {
      check(source.bytesAt(Math.max(layout.bodyStart(), source.size() - TAIL), TAIL));
    }
  }

  /** Any other input is checked when its records come to their end. */
  InputStream watch(InputStream records) {
    if (!layout.doubtsLastRow() || source.isPlain()) {
      return records;
    }
    return new TailWatcher(records, TAIL) {
      @Override
      protected void atEnd(byte[] tail) {
        check(tail);
      }
    };
  }

  private void check(byte[] tail) {
    TotalsRow row = TotalsRow.in(tail, layout.separator());
    if (row != null && !isFilteredOut(row.text())) {
      int footer = source.decoding().footerLines() + row.linesToEnd();
      String problem = " ends with " + Utf8.quote(row.text()) + ", which may be a row of totals";
      String advice = "; to leave it out give --footer " + footer + ", and to count it --footer 0";
      throw new Failure(source.name() + problem + advice);
    }
  }

  /** Then both readings give the same answer. */
  private boolean isFilteredOut(String row) {
    byte[] bytes = row.getBytes(StandardCharsets.UTF_8);
    Totals totals = new Totals();
    new KeyReader(spec.skippingBad(), layout, spec.shape(), batch -> {}, totals)
        .read(BlockReader.ofBytes(source, bytes, 0, bytes.length));
    return totals.get(Outcome.FILTERED) > 0;
  }
}
