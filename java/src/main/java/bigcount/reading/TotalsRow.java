package bigcount.reading;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.base.Utf8;
import bigcount.records.Layout;
import bigcount.records.RecordFormat;
import bigcount.source.Head;
import bigcount.source.Source;
import bigcount.source.TailWatcher;
import bigcount.table.Dialect;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;

/**
 * Refuses a table that ends in a row of totals, which would double a sum if it were data. The first
 * rows cannot show one, so the end of the input is looked at.
 */
public final class TotalsRow {
  private static final int TAIL = 4 * Sizes.KB;
  private static final String LABEL = "(?i)(grand |sub-?)?(totals?|sum) ?:?";

  private TotalsRow() {}

  public static void refuseIn(Source plainFile, Layout layout) {
    if (layout.doubtsLastRow()) {
      long from = Math.max(layout.bodyStart(), plainFile.size() - TAIL);
      refuse(plainFile.bytesAt(from, TAIL), plainFile, layout);
    }
  }

  /** The same records, whose end is looked at when it comes. */
  public static InputStream watching(InputStream body, Source source, Layout layout) {
    if (!layout.doubtsLastRow() || source.isPlain()) {
      return body;
    }
    return new TailWatcher(body, TAIL) {
      @Override
      protected void atEnd(byte[] tail) {
        refuse(tail, source, layout);
      }
    };
  }

  private static void refuse(byte[] tail, Source source, Layout layout) {
    String text = new String(tail, StandardCharsets.UTF_8);
    String lower = text.toLowerCase(Locale.ROOT);
    if (!lower.contains("total") && !lower.contains("sum")) {
      return;
    }
    List<String> lines = text.lines().toList();
    for (int index = lines.size() - 1; index >= 0; index--) {
      String line = lines.get(index);
      List<String> cells = filledCells(line, layout.separator());
      List<String> words =
          cells.stream().filter(cell -> CellKind.of(cell) != CellKind.NUMBER).toList();
      // Notes and blank lines may follow the totals.
      if (cells.size() < 2 || words.size() == cells.size() || line.startsWith("#")) {
        continue;
      }
      if (isLabel(words, layout.separator())) {
        int footer = source.decoding().footerLines() + lines.size() - index;
        ByteBuilder shown = new ByteBuilder(0).add(line);
        throw new Failure(
            source.name()
                + " ends with "
                + Utf8.quote(shown.array(), 0, shown.size())
                + ", which may be a row of totals; to leave it out give --footer "
                + footer
                + ", and to count it --footer 0");
      }
      return;
    }
  }

  /** Between blanks, "Grand total" is two cells. */
  private static boolean isLabel(List<String> words, int separator) {
    return !words.isEmpty() && words.get(0).matches(LABEL)
        || separator == RecordFormat.NO_SEPARATOR
            && words.size() > 1
            && (words.get(0) + " " + words.get(1)).matches(LABEL);
  }

  private static List<String> filledCells(String line, int separator) {
    Head head = Head.of((line + "\n").getBytes(StandardCharsets.UTF_8));
    FirstRows row =
        new FirstRows(
            head,
            0,
            separator == RecordFormat.NO_SEPARATOR
                ? null
                : new Dialect(separator, true, true, false));
    return row.size() == 0
        ? List.of()
        : row.cells(0).stream().filter(cell -> !cell.isEmpty()).toList();
  }
}
