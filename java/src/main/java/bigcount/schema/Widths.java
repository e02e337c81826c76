package bigcount.schema;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How wide some first rows are. Blank rows and what may be comments do not count.
 *
 * @param usual the most common number of cells; 0 if there is no row
 * @param agreeing how many rows have it
 * @param firstRow the first of those
 * @param above how many rows stand above that one
 * @param total how many there are in all
 */
record Widths(int usual, int agreeing, int firstRow, int above, int total) {
  private static final int MOST_ROWS = 150;

  /**
   * Of the rows from one on. Rows with fewer cells than {@code least} never make the usual width.
   */
  static Widths of(FirstRows rows, int from, int least) {
    // If every row starts with #, as colours do, they are the data.
    boolean hashesCount = rows.nextPlain(from) == rows.size();
    List<Integer> counted = new ArrayList<>();
    List<Integer> widths = new ArrayList<>();
    Map<Integer, Integer> rowsByWidth = new HashMap<>();
    int usual = 0;
    int agreeing = 0;
    for (int row = from; row < rows.size() && counted.size() < MOST_ROWS; row++) {
      if (!rows.isBlank(row) && (hashesCount || !rows.startsWithHash(row))) {
        int width = rows.width(row);
        int alike = rowsByWidth.getOrDefault(width, 0) + 1;
        rowsByWidth.put(width, alike);
        counted.add(row);
        widths.add(width);
        // Titles come first, so of two widths that are as common, the later is the table's.
        if (width >= least && alike >= agreeing) {
          usual = width;
          agreeing = alike;
        }
      }
    }
    int above = Math.max(0, widths.indexOf(usual));
    return new Widths(
        usual, agreeing, agreeing == 0 ? from : counted.get(above), above, counted.size());
  }

  /** Whether nine rows in ten have the usual width. */
  boolean nearlyAllAgree() {
    return agreeing > 0 && 10 * agreeing >= 9 * total;
  }

  boolean mostAgree() {
    return 2 * agreeing > total;
  }

  /** The same, leaving out the rows above the first of the usual width, which may be titles. */
  Widths belowTitles() {
    return new Widths(usual, agreeing, firstRow, above, total - above);
  }
}
