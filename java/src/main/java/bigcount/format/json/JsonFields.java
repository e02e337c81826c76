package bigcount.format.json;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.JsonScalars;
import bigcount.base.Search;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
import bigcount.format.Column;
import bigcount.format.FieldFinder;
import bigcount.format.Records;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the wanted members in each line of JSON, and checks the whole line. */
final class JsonFields implements FieldFinder {
  private static final Pattern DOCUMENT_START =
      Pattern.compile("(?s)\\s*([{\\[]\\s*|\\[\\s*\\{.*)");
  private static final String DOCUMENT_ADVICE =
      "take out all that is no JSON and give --records ., or put each record alone on a line";

  private final JsonParser parser;
  private final JsonShapes shapes;

  /** For each column, whether its numbers will be read with a decimal comma. */
  private final boolean[] decimalComma;

  private final boolean isDocument;

  JsonFields(List<Column> columns, boolean isDocument) {
    this.isDocument = isDocument;
    List<String> names = new ArrayList<>();
    decimalComma = new boolean[columns.size()];
    for (Column column : columns) {
      decimalComma[names.size()] = column.numbers().decimalMark == ',';
      names.add(column.name());
    }
    parser = new JsonParser(names);
    shapes = new JsonShapes(parser);
  }

  @Override
  public void find(Records records, Slices[] found) {
    byte[] bytes = records.bytes;
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE
          && (shapes.match(bytes, records.from[row], records.to[row]) || parse(records, row))) {
        for (int index = 0; index < found.length; index++) {
          take(records, index, found[index], row);
        }
      }
    }
  }

  /** Returns whether the row is kept. */
  private boolean parse(Records records, int row) {
    byte[] bytes = records.bytes;
    int from = records.from[row];
    int to = records.to[row];
    // A rotated log may have NULs before a line.
    if (parser.parse(bytes, Records.skipFileStart(bytes, from, to), to)) {
      shapes.learn(bytes, from, to);
      return true;
    }
    if (parser.tooDeep) {
      records.refuse(
          row, "is nested deeper than the limit of " + JsonParser.DEEPEST, "leave that line out");
    } else if (isDocument) {
      records.refuse(row, "is no JSON object", "mend it");
    } else if (!records.isBlankLine(row)) {
      reject(records, row);
    } else if (!records.tolerance.keepEmpty()) {
      records.drop(row, Outcome.BLANK);
    }
    return records.kind[row] != Batch.NONE;
  }

  /** To skip the lines of a document would drop its records, or count inner objects as records. */
  private void reject(Records records, int row) {
    if (isArrayItem(records, row)) {
      records.refuse(row, "is an item of a JSON array", DOCUMENT_ADVICE);
    }
    for (int next = row; !records.tolerance.skipBad() && next < records.size; next++) {
      String line = Ascii.text(records.bytes, records.from[next], records.to[next]);
      if (DOCUMENT_START.matcher(line).matches() || isArrayItem(records, next)) {
        records.refuse(
            row, "is no JSON object, but part of a JSON document or above one", DOCUMENT_ADVICE);
      }
    }
    records.reject(row, "is no JSON object", "mend it, or use --skip-bad");
  }

  /** Whether the line is a whole object and a comma. */
  private boolean isArrayItem(Records records, int row) {
    int from = records.from[row];
    int comma = Search.lastIndexOf(records.bytes, from, records.to[row], ',');
    return comma > from
        && Ascii.skipBlanks(records.bytes, comma + 1, records.to[row]) == records.to[row]
        && parser.parse(records.bytes, from, comma);
  }

  private void take(Records records, int index, Slices field, int row) {
    byte[] bytes = records.bytes;
    int from = parser.from(index);
    int to = parser.to(index);
    if (from == JsonParser.ABSENT) {
      field.setAbsent(row);
      return;
    }
    int point =
        decimalComma[index] && bytes[from] != '"' ? Search.indexOf(bytes, from, to, '.') : to;
    if (point == to) {
      takeText(records, from, to, field, row);
    } else {
      // Strings may have decimal commas, but the point of a JSON number never marks thousands.
      int start = records.block.size();
      records.block.add(bytes, from, point).add(',').add(bytes, point + 1, to);
      field.set(row, start, records.block.size());
    }
  }

  /** Takes a value without its quotes. One with escapes is decoded behind the block. */
  static void takeText(Records records, int from, int to, Slices field, int row) {
    byte[] bytes = records.bytes;
    if (bytes[from] == 'n' || bytes[from] == 'N') {
      field.setNull(row);
    } else if (bytes[from] != '"') {
      field.set(row, from, to);
    } else if (Search.indexOf(bytes, from, to, '\\') == to) {
      field.set(row, from + 1, to - 1);
    } else {
      int start = records.block.size();
      JsonScalars.decode(bytes, from + 1, to - 1, records.block);
      field.set(row, start, records.block.size());
    }
  }
}
