package bigcount.print.report;

import bigcount.base.Ascii;
import bigcount.base.Utf8;
import bigcount.print.Chart;
import bigcount.print.Quoting;
import bigcount.value.key.KeyText;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A key or a group as a report shows it.
 *
 * @param weight its sum or, with no --sum, its count
 * @param cut whether only the start of its fields was kept
 */
record Entry(List<byte[]> fields, BigDecimal weight, boolean cut) {
  static final int LONGEST_LABEL = 120;
  private static final int MOST_BYTES = 1024;

  /** Of the next so many fields of the text. */
  static Entry of(KeyText text, int count, BigDecimal weight) {
    List<byte[]> fields = new ArrayList<>();
    boolean cut = false;
    for (int room = MOST_BYTES; fields.size() < count; ) {
      text.next();
      // Numbers are kept whole: they are never long, and a part of one would be another number.
      int length = text.isNumber() ? text.field.size() : Math.min(text.field.size(), room);
      fields.add(Arrays.copyOf(text.field.array(), length));
      cut |= length < text.field.size();
      room -= length;
    }
    return new Entry(fields, weight, cut);
  }

  /** Harmless text for each field. Those behind a cut are unknown, not empty. */
  List<String> labels() {
    return fields.stream()
        .map(field -> field.length > 0 ? label(field) : cut ? "..." : Chart.EMPTY)
        .toList();
  }

  static String label(byte[] value) {
    return Utf8.visible(value, 0, value.length, LONGEST_LABEL);
  }

  String name() {
    return String.join(" · ", labels());
  }

  /** Several fields are an array. */
  String json(boolean numeric) {
    List<String> values = fields.stream().map(numeric ? Ascii::text : Quoting::json).toList();
    return values.size() == 1 ? values.get(0) : "[" + String.join(",", values) + "]";
  }
}
