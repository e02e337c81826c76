package bigcount.plan;

import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.format.Column;
import bigcount.format.Layout;
import bigcount.format.LayoutFinder;
import bigcount.key.FormatOptions;
import bigcount.key.KeySpec;
import bigcount.key.Syntax;
import bigcount.source.Head;

/**
 * Finds the layout of B under --field-b. B's name and first rows decide, as if no format had been
 * given. The one given for A serves only where they tell nothing, and B fits it.
 */
final class OtherLayout {
  private OtherLayout() {}

  static Layout find(KeySpec spec, FormatOptions formatOfA, String name, Head head) {
    Layout own;
    try {
      own = LayoutFinder.find(spec, name, head);
    } catch (Failure noSuchColumn) {
      if (formatOfA.syntax() == Syntax.LIST) {
        throw noSuchColumn;
      }
      try {
        return LayoutFinder.find(spec.withFormat(formatOfA), name, head);
      } catch (Failure norAsA) {
        throw noSuchColumn;
      }
    }
    boolean cutAtBlanks =
        !own.isLines()
            && own.separator() == FormatOptions.NO_DELIMITER
            && Column.isNumbered(spec.fields().get(0));
    return cutAtBlanks && startsWithSeparated(head, separators(formatOfA))
        ? LayoutFinder.find(spec.withFormat(formatOfA), name, head)
        : own;
  }

  /** The bytes that may stand between cells in a format. */
  private static String separators(FormatOptions format) {
    if (format.hasDelimiter() && format.syntax() != Syntax.LIST) {
      return Character.toString(format.delimiter());
    }
    return format.syntax() == Syntax.CSV ? ",;|\t\"" : format.syntax() == Syntax.TSV ? "\t" : "";
  }

  private static boolean startsWithSeparated(Head head, String separators) {
    int end = Search.indexOf(head.bytes(), 0, head.size(), '\n');
    for (char separator : separators.toCharArray()) {
      if (Search.indexOf(head.bytes(), 0, end, separator) < end) {
        return true;
      }
    }
    return false;
  }
}
