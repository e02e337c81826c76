package bigcount.job.plan;

import bigcount.base.Failure;
import bigcount.schema.Reading;
import java.util.List;

/**
 * What the user said about how the inputs are written.
 *
 * @param usual for each input that has no options of its own
 * @param own by the number of each input from 0, up to the last that has some
 */
public record StatedReadings(Reading usual, List<Reading> own) {
  /** Fails if some options are for an input that there is not. */
  void checkInputCount(int count) {
    if (own.size() > count) {
      throw new Failure(
          "--input takes the numbers of inputs, from 1 to " + count + ", not " + own.size());
    }
  }

  Reading of(int input) {
    return input >= 0 && input < own.size() ? own.get(input) : usual;
  }
}
