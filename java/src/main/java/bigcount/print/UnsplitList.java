package bigcount.print;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.engine.merge.MergeInput;
import bigcount.format.Layout;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import java.util.List;

/** Spots a list of numbers whose user forgot --each. */
public final class UnsplitList {
  /** Shorter lines may well be the rows of a table. */
  private static final int SHORTEST_LINE = 16 * Sizes.KB;

  /** Less than this does no harm on a screen or a disk. */
  private static final int SMALLEST_INPUT = 256 * Sizes.KB;

  private UnsplitList() {}

  /** No line of such a file repeats, so mode's answer would be the whole file. */
  public static void refuse(MergeInput input, List<Layout> layouts, long highestCount) {
    if (highestCount == 1 && isLikely(input, layouts)) {
      throw new Failure(
          "no line repeats, and the lines are long lists of numbers;"
              + " add --each to count the numbers, or use count to print every line");
    }
  }

  public static void remarkOn(MergeInput input, List<Layout> layouts) {
    if (isLikely(input, layouts)) {
      String remark = "the lines are long lists of numbers; add --each to count the numbers";
      input.totals().remarks.add(remark);
    }
  }

  private static boolean isLikely(MergeInput input, List<Layout> layouts) {
    long bytes = input.totals().bytes;
    long lines = input.totals().get(Totals.Outcome.COUNTED);
    boolean longLines = lines > 0 && bytes >= SMALLEST_INPUT && bytes / lines >= SHORTEST_LINE;
    if (!longLines || !layouts.stream().allMatch(Layout::isLines)) {
      return false;
    }
    List<Chain> text = input.counts().of(BlockType.TEXT).left();
    boolean[] found = {false};
    ChainReader.anyRow(
        text,
        (batch, row) -> {
          found[0] = batch.length(row) >= SHORTEST_LINE && isList(batch, row);
          return batch.length(row) >= SHORTEST_LINE;
        });
    return found[0];
  }

  private static boolean isList(Batch batch, int row) {
    String start = Ascii.text(batch.bytes, batch.from[row], batch.from[row] + SHORTEST_LINE);
    return start.matches("[-+.,; \\t\\d]*") && start.split("[,; \\t]").length > SHORTEST_LINE / 32;
  }
}
