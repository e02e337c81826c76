package bigcount.job.plan;

import bigcount.format.Layout;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.job.work.WorkFolder;
import java.util.List;

/** How a job's input is divided, which depends on who takes the chunks. */
interface Cutting {
  /**
   * The sizes of chunks where the user has asked for none.
   *
   * @param ofStream for an input whose size is not known
   * @param largestFed for a chunk that split stores in a file
   */
  record ChunkSizes(long ofStream, long largestFed, long largestTask) {}

  ChunkSizes chunkSizes();

  /** The file to read in place of one of several inputs: itself, or a copy in the folder. */
  Source prepareOneOfSeveral(Source file, WorkFolder folder);

  /** Whether a stream that starts so must be stored whole before any chunk is cut from it. */
  boolean mustStore(Head stream);

  Input.Route routeOfStream();

  /**
   * @param layout null unless the file is plain
   * @param bySplit whether split is wanted for this file
   */
  Input.Route routeOfFile(Source file, Layout layout, boolean bySplit);

  /** Packs the inputs that are read in place into tasks of about so many bytes. */
  List<Task> tasks(List<Input> inputs, long target);
}
