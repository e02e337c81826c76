package bigcount.command.describe;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.Words;
import bigcount.format.Column;
import bigcount.format.Layout;
import com.dynatrace.hash4j.hashing.Hashing;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A field of the input, and the short id that stands for it in rows. Workers never meet, so the id
 * is a hash of the name. The merge sees every name, and stops if two have the same id.
 *
 * @param text has one char for each byte
 * @param twin how many columns before it have the same name
 */
record FieldName(String text, int twin) {

  static final int ID_BYTES = 5;

  /** Starts a row that gives a name. No id starts so. */
  static final int NAME_ROW = 0;

  static long idOf(Batch pairs, int row) {
    return Words.get(pairs.bytes, pairs.from[row]) & Words.lowMask(ID_BYTES);
  }

  long id(long seed) {
    long hash = Hashing.komihash5_0(seed + twin).hashBytesToLong(Ascii.bytes(text));
    return hash & Words.lowMask(ID_BYTES) | 1;
  }

  static String textOf(Column column) {
    return Ascii.text(column.name().getBytes(StandardCharsets.UTF_8));
  }

  /**
   * The fields that a layout finds, with their columns, in their order. JSON and logfmt have none.
   */
  static Map<FieldName, Column> in(Layout layout) {

    Map<FieldName, Column> fields = new LinkedHashMap<>();
    Map<String, Integer> twins = new HashMap<>();
    for (Column column : layout.columns().subList(layout.asked(), layout.columns().size())) {
      String text = textOf(column);
      fields.put(new FieldName(text, twins.merge(text, 1, Integer::sum) - 1), column);
    }
    return fields;
  }
}
