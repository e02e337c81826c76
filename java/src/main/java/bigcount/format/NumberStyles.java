package bigcount.format;

import bigcount.base.Batch;
import bigcount.base.Digits;
import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.key.NumberStyle;
import java.util.ArrayList;
import java.util.List;

/** Tells from a file's first rows what the commas and points in each field's numbers mean. */
final class NumberStyles {
  /** For how many values such as 1.200 one value such as 2,5 may speak. */
  private static final int WEIGHT_OF_A_CLEAR_VALUE = 20;

  private NumberStyles() {}

  static Layout settle(Layout layout, FileStart file) {
    List<Column> columns = new ArrayList<>();
    List<String> fields = file.spec.fields();
    for (Column column : layout.columns()) {
      NumberStyle style = file.spec.format().numbers();
      if (style == null) {
        boolean sampled =
            column.number() != Column.WHOLE_RECORD
                && file.spec.mayBeNumber(fields.get(columns.size()));
        style = sampled ? sample(layout, column, file) : NumberStyle.BARE;
      }
      columns.add(new Column(column.name(), column.number(), column.part(), style));
    }
    return layout.withColumns(columns);
  }

  private static NumberStyle sample(Layout layout, Column column, FileStart file) {
    FirstRows rows = FirstRows.of(file, layout);
    Records records = rows.records;
    Slices field = new Slices();
    try {
      layout
          .format()
          .newFinder(layout, rows.cutter, List.of(column))
          .find(records, new Slices[] {field});
    } catch (Records.BadValue reportedByTheReader) {
      return NumberStyle.PLAIN;
    }
    int onlyPoint = 0;
    int onlyComma = 0;
    int eitherWithPoint = 0;
    int eitherWithComma = 0;
    boolean unmistakable = false;
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE
          && !field.isEmpty(row)
          && Digits.skip(records.bytes, field.from[row], field.to[row]) < field.to[row]) {
        int from = records.trimStart(field.from[row], field.to[row]);
        int to = records.trimEnd(from, field.to[row]);
        int points = Search.count(records.bytes, from, to, '.');
        int commas = Search.count(records.bytes, from, to, ',');
        boolean address = points == 3 && commas == 0;
        boolean point = NumberStyle.POINT.reads(records.bytes, from, to);
        boolean comma = !address && NumberStyle.COMMA.reads(records.bytes, from, to);
        onlyPoint += point && !comma ? 1 : 0;
        onlyComma += comma && !point ? 1 : 0;
        eitherWithPoint += point && comma ? points : 0;
        eitherWithComma += point && comma ? commas : 0;
        unmistakable |= (point || comma) && commas > 0 && points + commas > 1;
      }
    }
    if (onlyPoint > 0 != onlyComma > 0) {
      // One stray cell must not change the meaning of all the others.
      int weight = file.spec.tolerance().skipBad() ? 1 : WEIGHT_OF_A_CLEAR_VALUE;
      int multiplied = onlyPoint > 0 ? eitherWithComma : eitherWithPoint;
      if (!unmistakable && multiplied > weight * (onlyPoint + onlyComma)) {
        throw new Failure(
            file.name
                + ": most numbers in field "
                + column.name()
                + " can be read in more than one way; name the decimal mark with --decimal , or --decimal .");
      }
      return onlyPoint > 0 ? NumberStyle.POINT : NumberStyle.COMMA;
    }
    // Semicolons are what spreadsheets write where the comma is the decimal mark.
    return layout.separator() == ';' ? NumberStyle.UNSURE : NumberStyle.PLAIN;
  }
}
