package bigcount.schema;

import bigcount.format.Column;
import bigcount.value.Type;
import bigcount.value.number.NumberStyle;
import bigcount.value.time.TimeStyle.DateOrder;
import java.util.List;

/**
 * What is decided once for a whole job, from the first rows of its first inputs. With it, any
 * input's schema follows from that input's own first rows, whenever it is opened.
 *
 * @param table null unless there are several inputs, and one is a table
 * @param fields the type and the styles of each, under what was typed or its {@link Schema#keyOf}
 * @param remarks what the user should hear of how those inputs are read
 */
public record JobSchema(JobTable table, List<Column> fields, List<String> remarks) {
  /** So many inputs are looked at. A doubt that only a later one raises stops the run there. */
  public static final int SURVEYED_INPUTS = 16;

  /** Null if the job has no field under this key. */
  public Column field(String key) {
    for (Column field : fields) {
      if (field.field().equals(key)) {
        return field;
      }
    }
    return null;
  }

  /**
   * A column with its field's type and styles. What the user or the log's format says counts first.
   */
  public Column typed(Schema schema, Column column, String key) {
    Column own = schema.styled(column);
    Column field = field(key);
    if (field == null) {
      return own;
    }
    Type type = own.type() == Type.OPEN ? field.type() : own.type();
    own = field.typeIsStated() ? own.withStatedType(field.type()) : own.withType(type);
    if (schema.input.stated.numbers() == null && own.numbers() != NumberStyle.BARE) {
      own = own.withNumbers(field.numbers());
    }
    boolean hasOrder = own.times().order() != DateOrder.OPEN;
    return hasOrder ? own : own.withTimes(own.times().withOrder(field.times().order()));
  }
}
