package bigcount.output;

import bigcount.base.ByteBuilder;
import bigcount.base.Scratch;
import bigcount.key.KeyProfile;
import java.nio.file.Path;
import java.util.List;

/**
 * Where and how the user wants the result.
 *
 * @param path null for standard output
 */
public record Destination(Path path, Format format, boolean chart) {
  public Output open(Scratch scratch) {
    return Output.open(path, scratch);
  }

  public void check() {
    if (path != null) {
      StagedFile.check(path);
    }
  }

  public RowStyle style(boolean withCounts, KeyProfile keys) {
    return new RowStyle(
        format, withCounts || chart, keys, path == null && Output.standardIsTerminal(), null);
  }

  /** Prints a small result that is all numbers. */
  public void printFigures(List<String> names, List<List<String>> rows, Scratch scratch) {
    ByteBuilder text = new ByteBuilder(0);
    if (format == Format.CSV) {
      text.add(String.join(",", names)).add('\n');
    }
    for (List<String> row : rows) {
      for (int column = 0; format == Format.JSON && column < row.size(); column++) {
        text.add(column == 0 ? '{' : ',').add('"' + names.get(column) + "\":" + row.get(column));
      }
      text.add(format == Format.JSON ? "}" : String.join(format == Format.CSV ? "," : "\t", row));
      text.add('\n');
    }
    Output output = open(scratch);
    output.drain(text);
    output.commit();
  }
}
