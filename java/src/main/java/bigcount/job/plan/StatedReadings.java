package bigcount.job.plan;

import bigcount.base.Failure;
import bigcount.schema.Reading;
import java.util.Collections;
import java.util.List;

/**
 * What the user said about how the inputs are written.
 *
 * @param usual for each input that has no options of its own
 */
public record StatedReadings(Reading usual, List<Own> own) {
  /** The reading of some inputs, by their numbers from 0, in order. */
  public record Own(List<Integer> inputs, Reading reading) {}

  /** Fails if some options are for an input that there is not. */
  void checkInputCount(int count) {
    for (Own some : own) {
      int last = some.inputs().get(some.inputs().size() - 1) + 1;
      if (last > count) {
        throw new Failure(
            "--input takes the numbers of inputs, from 1 to " + count + ", not " + last);
      }
    }
  }

  Reading of(int input) {
    for (Own some : own) {
      if (Collections.binarySearch(some.inputs(), input) >= 0) {
        return some.reading();
      }
    }
    return usual;
  }
}
