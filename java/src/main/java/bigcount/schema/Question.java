package bigcount.schema;

import bigcount.base.Failure;
import bigcount.query.KeySpec;

/**
 * What a job wants of one input. No rule about the input sees it. It only rules out the readings in
 * which it cannot be asked, and shows whether the others differ in anything that matters.
 *
 * @param input the input's number, from 0
 * @param formOfA for an input {@link Role#APART}, the form that was stated for the other; else null
 */
public record Question(KeySpec spec, int input, Role role, Form formOfA) {
  /** How an input stands to the job's others. */
  public enum Role {
    ALONE,
    /** One of several whose records count together. */
    PART,
    /** A or B of a comparison. */
    SIDE,
    /** B, with a key and a format of its own. */
    APART
  }

  /**
   * Whether the input's cells or its header matter. A whole record that is a number has neither.
   */
  boolean needsTable() {
    return spec.wantsFields() || spec.rows() != KeySpec.Rows.UNUSED && !spec.shape().numeric();
  }

  /** Whether a header that was taken for data would be moved from the top, or dropped. */
  boolean movesFirstRow() {
    return spec.rows() == KeySpec.Rows.SORTED || spec.rows() == KeySpec.Rows.MATCHED && input == 0;
  }

  /** A refusal that names two readings, and says where their options go. */
  Failure twoReadings(String message) {
    String option = "--input " + (input + 1);
    return new Failure(
        switch (role) {
          case ALONE -> message;
          case APART -> message + ", behind " + option;
          case PART, SIDE -> message + " (behind " + option + ", if it is for this input alone)";
        });
  }
}
