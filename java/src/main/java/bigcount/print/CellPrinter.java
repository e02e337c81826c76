package bigcount.print;

import bigcount.base.ByteBuilder;
import bigcount.base.Escapes;
import bigcount.format.Column;
import bigcount.format.Layout;
import bigcount.query.step.Steps;
import java.util.List;

/** Prints rows of named cells, each a number, text or empty, on one thread. */
public final class CellPrinter {
  private final RowStyle style;
  private final List<String> names;
  private final boolean escaped;

  /** For JSON, what stands before each cell. */
  private final byte[][] members;

  private final ByteBuilder line = new ByteBuilder(0);
  private int column;

  /** {@code escaped} says that text may hold line ends, so that its backslashes are escaped too. */
  public CellPrinter(RowStyle style, List<String> names, boolean escaped) {
    this.style = style;
    this.names = names;
    this.escaped = escaped;
    members = new byte[names.size()][];
    for (int index = 0; index < members.length; index++) {
      ByteBuilder name = new ByteBuilder(0).add(names.get(index));
      ByteBuilder member = new ByteBuilder(0).add(index == 0 ? '{' : ',');
      Quoting.json(name.array(), 0, name.size(), member);
      members[index] = member.add(':').toArray();
    }
  }

  /** Whether any field that is read from these inputs may hold a line end. */
  public static boolean needsEscapes(List<Layout> layouts) {
    boolean needed = false;
    for (Layout layout : layouts) {
      needed |= layout.format().quotesFields();
      for (Column column : layout.columns()) {
        needed |= Steps.decode(column.steps());
      }
    }
    return needed;
  }

  /** JSON has none. */
  public void appendHeader(ByteBuilder out) {
    if (style.format() != Format.JSON) {
      style.appendNames(names, out);
    }
  }

  private ByteBuilder startCell() {
    if (style.format() == Format.JSON) {
      line.add(members[column]);
    } else if (column > 0) {
      line.add(style.separator());
    }
    column++;
    return line;
  }

  /** A cell with no value. */
  public void addEmpty() {
    startCell();
    if (style.format() == Format.JSON) {
      line.add("null");
    }
  }

  public void addNumber(long number) {
    startCell().addInteger(number);
  }

  public void addNumber(ByteBuilder digits) {
    startCell().addShort(digits.array(), 0, digits.size());
  }

  public void addText(ByteBuilder text) {
    if (style.format() == Format.JSON) {
      Quoting.json(text.array(), 0, text.size(), startCell());
    } else if (style.format() == Format.CSV) {
      Quoting.csv(text.array(), 0, text.size(), startCell());
    } else if (escaped) {
      Escapes.escape(text.array(), 0, text.size(), startCell());
    } else {
      Escapes.escapeTabs(text.array(), 0, text.size(), startCell());
    }
  }

  /** Appends the row whose cells were added. */
  public void endRow(ByteBuilder out) {
    style.appendLine(style.format() == Format.JSON ? line.add('}') : line, out);
    line.resize(0);
    column = 0;
  }
}
