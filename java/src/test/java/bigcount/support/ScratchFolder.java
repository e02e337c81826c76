package bigcount.support;

import bigcount.base.Scratch;
import java.nio.file.Path;
import java.util.UUID;

/** Temporary files for an operator that is tested without a job. */
public record ScratchFolder(Path path) implements Scratch {
  @Override
  public Path newFile() {
    return newFileIn(path);
  }

  @Override
  public Path newFileIn(Path folder) {
    return folder.resolve(UUID.randomUUID().toString());
  }
}
