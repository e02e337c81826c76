package bigcount.output;

import bigcount.base.Scratch;
import bigcount.key.KeyProfile;
import java.nio.file.Path;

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
}
