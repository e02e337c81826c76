package bigcount.value;

/** What a field's values are. A field has one type for the whole job. */
public enum Type {
  TEXT,
  NUMBER,
  TIME,
  DURATION,
  ADDRESS,
  /** The first rows show no value, so the field takes its type from its use. */
  OPEN
}
