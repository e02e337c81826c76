package bigcount.base;

import java.nio.file.Path;

/** Hands out temporary paths that are removed however the run ends. */
public interface Scratch {
  /** A new path in the job's folder. */
  Path newFile();

  /** A new path in another folder, for a result that is renamed into place once it is whole. */
  Path newFileIn(Path folder);
}
