package bigcount.format.json;

import bigcount.format.Column;
import bigcount.query.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The columns of a format whose records each name their own fields. */
public final class Members {
  private Members() {}

  /** {@code isName} tells whether the first records have a name, and is asked only in doubt. */
  public static List<Column> columns(List<Field> fields, Predicate<String> isName) {
    List<Column> columns = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (Field field : fields) {
      Field own = field.among(isName);
      names.add(own.name());
      columns.add(
          field.isWholeRecord()
              ? field.numberedColumn()
              : new Column(field.typed(), own.name(), names.indexOf(own.name()) + 1, own.steps()));
    }
    return columns;
  }
}
