package bigcount.plan;

import bigcount.key.KeyProfile;
import bigcount.key.KeySpec;
import bigcount.table.Partitioning;
import bigcount.work.WorkFolder;
import java.util.List;

/** A request and its plan: all that the processes of one run must agree on. */
public record Plan(
    Request request,
    WorkFolder folder,
    KeyProfile profile,
    Budget budget,
    Partitioning partitioning,
    List<Input> inputs,
    List<Task> tasks) {

  /**
   * The partitioning's seed is random, so it also tells this job's count files from any other's.
   */
  public String id() {
    return Long.toHexString(partitioning.seed());
  }

  public KeySpec keys() {
    return request.keys();
  }
}
