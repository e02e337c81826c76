package bigcount.schema;

import bigcount.query.KeySpec;

/** What a job wants of one input. */
public record Question(KeySpec spec, int input, Role role, Form formOfA) {
  /** See {@link Place.Role}. */
  public enum Role {
    ALONE,
    PART,
    SIDE,
    APART
  }

  public InputStart place(InputStart start) {
    return new InputStart(
        start.name,
        start.head,
        start.stated,
        new Place(input, Place.Role.valueOf(role.name()), formOfA));
  }
}
