package bigcount.schema;

/**
 * Where an input stands among those of its job.
 *
 * @param number from 0
 * @param formOfA for an input {@link Role#APART} with no stated form, the other's; else null
 * @param isBesideRequests whether it counts together with a server's requests
 */
public record Place(int number, Role role, Form formOfA, boolean isBesideRequests) {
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

  /** Whether the job's other inputs may speak for it. */
  public boolean isAmongOthers() {
    return role == Role.PART || role == Role.SIDE;
  }
}
