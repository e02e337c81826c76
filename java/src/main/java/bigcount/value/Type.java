package bigcount.value;

import java.util.List;

/** What a field's values are. A field has one type for the whole job. */
public enum Type {
  TEXT,
  NUMBER,
  TIME,
  DURATION,
  ADDRESS,
  /** The first rows show no value, so the field takes its type from its use. */
  OPEN;

  /** Those that have a parser. A value that fits several has the first. */
  public static final List<Type> PARSED = List.of(NUMBER, TIME, DURATION, ADDRESS);
}
