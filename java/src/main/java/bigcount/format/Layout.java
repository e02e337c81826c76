package bigcount.format;

import bigcount.base.Search;
import bigcount.base.Totals;
import bigcount.base.Words;
import bigcount.key.KeyShape.Origin;
import bigcount.key.KeySpec;
import java.util.List;

/**
 * How to read one file, worked out from its first bytes.
 *
 * @param columns one for each of {@link KeySpec#fields}
 * @param preamble the bytes above the data: the byte order mark, titles and header
 * @param skippedRows the records among those
 * @param header the header row with its line end; empty if there is none
 * @param guessedTitles whether the rows above the data were taken for titles only because they are
 *     no numbers
 */
public record Layout(
    RecordFormat format,
    Dialect dialect,
    List<Column> columns,
    byte[] preamble,
    int skippedRows,
    byte[] header,
    boolean guessedTitles) {
  /**
   * Cuts a block between records, or between lines where a filter must see a list's lines whole.
   */
  public Cutter newCutter(KeySpec spec) {
    return isList() && !cutsInsideLines(spec) ? new Cutter() : format.newCutter(this);
  }

  public int separator() {
    return dialect.separator();
  }

  /** Where the data starts. */
  public int bodyStart() {
    return preamble.length;
  }

  /** Counts what stands above the data. Whoever reads the file's start does so. */
  public void countPreamble(Totals totals) {
    totals.add(Totals.Outcome.HEADER, skippedRows);
    totals.addBytes(bodyStart());
  }

  Layout withColumns(List<Column> others) {
    return new Layout(format, dialect, others, preamble, skippedRows, header, guessedTitles);
  }

  /** The newlines above the data. */
  public int skippedLines() {
    return Search.count(Words.padded(preamble), 0, preamble.length, '\n');
  }

  /** Whether a line end may stand inside a record, so that not every line end is a place to cut. */
  public boolean quotesLineEnds() {
    return format.quotesLineEnds();
  }

  public boolean isLines() {
    return format instanceof LineFormat;
  }

  /** Whether a line holds many records. */
  public boolean isList() {
    return format instanceof ListFormat;
  }

  /** A list may be cut at any separator, unless a filter needs to see whole lines. */
  public boolean cutsInsideLines(KeySpec spec) {
    return isList() && !spec.filters().onText();
  }

  /** Whether a list's value ends at this byte. */
  public boolean endsValue(byte value) {
    return ListCutter.separates(value, separator());
  }

  public Origin origin(KeySpec spec) {
    if (spec.isWholeRecord() && spec.shape().groups().isEmpty()) {
      return quotesLineEnds() ? Origin.QUOTED_RECORD : Origin.PLAIN;
    }
    return format.quotesFields() ? Origin.QUOTED_FIELD : Origin.PLAIN;
  }
}
