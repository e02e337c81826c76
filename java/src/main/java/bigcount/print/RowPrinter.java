package bigcount.print;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.Digits;
import bigcount.base.Escapes;
import bigcount.base.Words;
import bigcount.value.key.KeyShape;
import bigcount.value.key.KeyShape.Origin;
import bigcount.value.key.KeyText;
import java.util.List;

/** Prints rows in one style, on one thread. */
public final class RowPrinter {
  private static final int UNIQ_WIDTH = 7;

  private final RowStyle style;
  private final KeyText text;
  private final int groups;
  private final int keys;
  private final boolean escaped;

  /** Whether a row is just a count, a tab and a key that is stored as it is printed. */
  private final boolean bare;

  private final ByteBuilder weight = new ByteBuilder(0);
  private final ByteBuilder label = new ByteBuilder(0);
  private final ByteBuilder line = new ByteBuilder(0);

  public RowPrinter(RowStyle style) {
    this.style = style;
    KeyShape shape = style.keys();
    text = new KeyText(shape);
    groups = shape.groups().size();
    keys = shape.keys().size();
    escaped =
        shape.origin() == Origin.QUOTED_FIELD
            || shape.origin() == Origin.QUOTED_RECORD && style.withCounts();
    boolean plain = style.format() == Format.TSV && style.chart() == null && !style.terminal();
    bare = plain && groups + keys == 1 && !shape.isSummed();
  }

  /** Under --sum, the row's sum is printed in place of the count. */
  public void print(Batch batch, int row, long count, ByteBuilder out) {
    if (bare && (batch.kind[row] != Batch.TEXT || !style.keys().numeric())) {
      if (style.withCounts()) {
        out.addInteger(count).add('\t');
      }
      if (escaped && batch.kind[row] == Batch.TEXT) {
        Escapes.escape(batch.bytes, batch.from[row], batch.to[row], out);
      } else {
        batch.appendKey(row, out);
      }
      out.add('\n');
      return;
    }
    weight.resize(0);
    if (style.keys().isSummed()) {
      weight.add(Decimals.plain(batch.columns[0].decimal(row)));
    } else {
      weight.addInteger(count);
    }
    print(batch, row, weight, out);
  }

  /**
   * Prints the rows from {@code first} on for as long as they are integers that occur once, which
   * most rows of a large table of integers are; returns the first row not printed.
   */
  public int printSingleIntegers(Batch batch, int first, ByteBuilder out) {
    if (!bare || batch.kind[first] != Batch.INTEGER) {
      return first;
    }
    byte[] bytes = out.reserve((Digits.MAX_LENGTH + 3) * (batch.size - first));
    int countLength = style.withCounts() ? 2 : 0;
    int at = out.size();
    int row = first;
    for (; row < batch.size && batch.count[row] == 1 && batch.kind[row] == Batch.INTEGER; row++) {
      Words.put(bytes, at, '\t' << 8 | '1');
      at = Digits.write(batch.number[row], bytes, at + countLength);
      bytes[at++] = '\n';
    }
    out.resize(at);
    return row;
  }

  /** Prints a row whose count or sum is already spelled out. */
  public void print(Batch batch, int row, ByteBuilder spelled, ByteBuilder out) {
    ByteBuilder target = startLine(out);
    text.of(batch, row);
    if (style.chart() != null) {
      appendCharted(spelled, target);
    } else if (style.format() == Format.JSON) {
      appendJson(keys, appendGroup(target).add("\"key\":"));
      if (style.withCounts()) {
        target.add(",\"" + style.weightName() + "\":").addShort(spelled.array(), 0, spelled.size());
      }
      target.add('}');
    } else {
      appendWeight(spelled, appendGroup(target));
      appendFields(keys, target);
    }
    endLine(out);
  }

  /** Prints some numbers of a group, whose fields are the row's key. */
  public void printFigures(Batch group, List<String> names, List<String> figures, ByteBuilder out) {
    ByteBuilder target = startLine(out);
    text.of(group, 0);
    appendGroup(target);
    for (int index = 0; index < figures.size(); index++) {
      if (style.format() == Format.JSON) {
        target.add('"').add(names.get(index)).add("\":");
      }
      target.add(figures.get(index));
      if (index < figures.size() - 1) {
        target.add(style.format() == Format.JSON || style.format() == Format.CSV ? ',' : '\t');
      }
    }
    if (style.format() == Format.JSON) {
      target.add('}');
    }
    endLine(out);
  }

  /** The line above a group's chart. */
  public void printTitle(Batch group, ByteBuilder out) {
    ByteBuilder target = startLine(out);
    int start = target.size();
    text.of(group, 0).appendOnLine(groups, escaped, target);
    target.add(target.size() == start ? "(empty)" : "");
    endLine(out);
  }

  /** A terminal gets a line only once it is known to be harmless. */
  private ByteBuilder startLine(ByteBuilder out) {
    line.resize(0);
    return style.terminal() ? line : out;
  }

  private void endLine(ByteBuilder out) {
    if (style.terminal()) {
      style.appendLine(line, out);
    } else {
      out.add('\n');
    }
  }

  private void appendCharted(ByteBuilder spelled, ByteBuilder out) {
    style.chart().appendColumns(spelled.toString(), out);
    for (int group = 0; group < groups; group++) {
      text.next();
    }
    label.resize(0);
    text.appendOnLine(keys, escaped, label);
    style.chart().appendLabel(label, style.terminal(), out);
  }

  /** Appends all that comes before a row's number or, in JSON, before its other members. */
  private ByteBuilder appendGroup(ByteBuilder out) {
    if (style.format() == Format.JSON) {
      out.add('{');
      if (groups > 0) {
        appendJson(groups, out.add("\"group\":")).add(',');
      }
    } else if (groups > 0) {
      appendFields(groups, out);
      out.add(style.separator());
    }
    return out;
  }

  private void appendWeight(ByteBuilder spelled, ByteBuilder out) {
    if (style.format() == Format.UNIQ) {
      for (int length = spelled.size(); length < UNIQ_WIDTH; length++) {
        out.add(' ');
      }
      out.addShort(spelled.array(), 0, spelled.size()).add(' ');
    } else if (style.withCounts()) {
      out.addShort(spelled.array(), 0, spelled.size()).add(style.separator());
    }
  }

  private void appendFields(int count, ByteBuilder out) {
    if (style.format() != Format.CSV) {
      text.appendOnLine(count, escaped, out);
      return;
    }
    for (int left = count; left > 0; left--) {
      text.next();
      Quoting.csv(text.field.array(), 0, text.field.size(), out);
      if (left > 1) {
        out.add(',');
      }
    }
  }

  /** The key of a row that has no group, as a JSON value. */
  public void appendJson(Batch batch, int row, ByteBuilder out) {
    text.of(batch, row);
    appendJson(keys, out);
  }

  /** A field is a number under --numeric, else a string; several are an array. */
  private ByteBuilder appendJson(int count, ByteBuilder out) {
    for (int index = 0; index < count; index++) {
      if (count > 1) {
        out.add(index == 0 ? '[' : ',');
      }
      text.next();
      if (text.isNumber()) {
        out.add(text.field.array(), 0, text.field.size());
      } else {
        Quoting.json(text.field.array(), 0, text.field.size(), out);
      }
    }
    return count > 1 ? out.add(']') : out;
  }
}
