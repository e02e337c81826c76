package bigcount.format;

import bigcount.base.Search;
import bigcount.key.Syntax;
import java.util.ArrayList;
import java.util.List;

/** The access logs of Apache and nginx. */
final class LogFormat implements RecordFormat {
  @Override
  public boolean claims(FileStart file) {
    return file.syntax() == Syntax.LOG;
  }

  @Override
  public Layout layout(FileStart file) {
    List<Column> columns = new ArrayList<>();
    for (String field : file.spec.fields()) {
      columns.add(
          Column.isWholeRecord(field)
              ? Column.numbered(field)
              : new Column(
                  field, LogField.named(TimePart.strip(field)).ordinal() + 1, TimePart.of(field)));
    }
    int body =
        file.spec.selection().header()
            ? Math.min(
                file.head.size(), Search.indexOf(file.head.bytes(), 0, file.head.size(), '\n') + 1)
            : file.start;
    return file.layout(this, Dialect.NONE, columns, body, body > file.start ? 1 : 0);
  }

  @Override
  public FieldFinder newFinder(Layout layout, Cutter cutter, List<Column> columns) {
    Cells cells = new LogFields();
    int[] numbers = Cells.numbers(columns);
    return (records, found) -> cells.locateAll(records, numbers, found);
  }
}
