package bigcount.schema;

import bigcount.format.Column;
import java.util.List;

/** Finds values in an input's first rows as a run would, with the steps that lead to them. */
public interface ValueSource {
  /**
   * Hands the values of one batch of rows to the sniffer of each column, and returns where the next
   * rows start. Only a column that is alone may have steps.
   */
  int read(
      Schema schema, List<Column> columns, List<TypeSniffer> sniffers, int start, int mostRows);
}
