package bigcount.print;

import bigcount.base.Scratch;
import bigcount.engine.merge.MergeInput;
import bigcount.format.Column;
import bigcount.format.Layout;
import bigcount.io.output.Output;
import bigcount.io.source.Source;
import bigcount.query.step.Steps;
import bigcount.value.key.KeyShape;
import bigcount.value.key.KeyShape.Origin;
import java.nio.file.Path;
import java.util.List;

/**
 * Where and how the user wants the result.
 *
 * @param path null for standard output
 */
public record Destination(Path path, Format format, boolean chart) {
  public Output open(MergeInput merged) {
    return openCharting(merged, AlignedTable.NO_CHART);
  }

  /** For rows that are written as they come. */
  public Output open(List<Source> inputs, Scratch scratch) {
    return Output.open(path, scratch).guarding(inputs);
  }

  /** Under --chart, a table gets bars for the numbers of one column, counted from 0. */
  public Output openCharting(MergeInput merged, int column) {
    Output output = open(merged.inputs().sources(), merged.scratch());
    if (format == Format.TABLE) {
      output.holder =
          new AlignedTable(merged.scratch(), isTerminal(), chart ? column : AlignedTable.NO_CHART);
    }
    return output;
  }

  public Destination asTable() {
    return new Destination(path, Format.TABLE, chart);
  }

  public boolean isTerminal() {
    return path == null && Output.standardIsTerminal();
  }

  public void check() {
    if (path != null) {
      Output.check(path);
    }
  }

  /** For rows that are only named cells, below a header. The inputs decide what is escaped. */
  public TableStyle cellStyle(List<String> names, List<Layout> inputs) {
    boolean escaped = false;
    for (Layout layout : inputs) {
      escaped |= layout.format().quotesFields();
      for (Column column : layout.columns()) {
        escaped |= Steps.decode(column.steps());
      }
    }
    return new TableStyle(format, needsVisibleText(), null, false, names, escaped, true);
  }

  /** For rows that are a group, if the keys have any, and some figures of it. */
  public TableStyle figureStyle(KeyShape keys, List<String> names, boolean headed) {
    return new TableStyle(format, needsVisibleText(), keys, false, names, keys.isQuoted(), headed);
  }

  /** For rows that are a key, with its group and so many figures before it. */
  public TableStyle keyStyle(KeyShape keys, List<String> names) {
    boolean escaped = names.isEmpty() ? keys.origin() == Origin.QUOTED_FIELD : keys.isQuoted();
    return new TableStyle(format, needsVisibleText(), keys, true, names, escaped, false);
  }

  private boolean needsVisibleText() {
    return format == Format.TABLE || isTerminal();
  }
}
