package bigcount.format;

import java.util.List;

/** A format that names its fields itself, as a log does. */
public interface NamedFields extends RecordFormat {
  /** The word of the step that takes the hour of the day from a time. */
  String HOUR_OF_DAY = "@hour";

  /** Every name that may be asked for. */
  List<String> names();

  /**
   * Null if there is no such field. The column has any step that the name implies, as day does. If
   * it has a type, it keeps that; otherwise the first rows give it one.
   */
  Column column(String name);

  /** Which log it is, for messages. */
  String description();

  /** Ends the message for a name that has no column. */
  default String adviceOn(String name) {
    return "";
  }
}
