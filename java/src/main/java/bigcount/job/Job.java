package bigcount.job;

import bigcount.countfile.KeyProfile;
import bigcount.input.KeySpec;
import bigcount.table.Partitioning;
import java.util.List;

/** A request and its plan: all that the processes of one run must agree on. */
record Job(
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
  String id() {
    return Long.toHexString(partitioning.seed());
  }

  KeySpec keys() {
    return request.keys();
  }
}
