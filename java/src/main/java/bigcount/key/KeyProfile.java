package bigcount.key;

import java.util.List;
import java.util.Map;

/**
 * What the keys of a job or of a count file are. Counts add up only if their profiles agree.
 *
 * @param selection the options that chose the key, such as "-f city"; empty for whole values
 * @param filter the options that dropped records; empty for none
 */
public record KeyProfile(
    KeySpec.Shape shape, Fields fields, String selection, String filter, KeyOrigin origin) {
  /**
   * The names of what a row holds. Its key is a {@link Tuple} of the groups and then the keys.
   *
   * @param sum null if rows are counted
   */
  public record Fields(List<String> groups, List<String> keys, String sum) {
    public int count() {
      return groups.size() + keys.size();
    }
  }

  /** Whether each key travels as one number, and not as a tuple or beside a sum. */
  public boolean numeric() {
    return shape.numeric() && fields.count() == 1 && !isSummed();
  }

  public boolean ignoreCase() {
    return shape.ignoreCase();
  }

  public boolean trim() {
    return shape.trim();
  }

  public boolean isGrouped() {
    return !fields.groups.isEmpty();
  }

  public boolean isSummed() {
    return fields.sum != null;
  }

  public KeyProfile withOrigin(KeyOrigin other) {
    return new KeyProfile(shape, fields, selection, filter, origin.with(other));
  }

  /** The options that decide which spellings are the same key, as they are typed. */
  public String shapeOptions() {
    if (shape.numeric()) {
      return "--numeric";
    }
    return ((ignoreCase() ? "--ignore-case" : "") + (trim() ? " --trim" : "")).strip();
  }

  public void store(Map<String, String> properties) {
    properties.put("key.numeric", Boolean.toString(shape.numeric()));
    properties.put("key.ignore-case", Boolean.toString(ignoreCase()));
    properties.put("key.trim", Boolean.toString(trim()));
    properties.put("key.selection", selection);
    properties.put("key.filter", filter);
    properties.put("key.origin", origin.name());
    properties.put("key.fields", String.join(",", fields.keys));
    properties.put("key.groups", String.join(",", fields.groups));
    properties.put("key.sum", isSummed() ? fields.sum : "");
  }

  public static boolean isIn(Map<String, String> properties) {
    return properties.containsKey("key.origin");
  }

  public static KeyProfile load(Map<String, String> properties) {
    String groups = properties.get("key.groups");
    String sum = properties.get("key.sum");
    return new KeyProfile(
        new KeySpec.Shape(
            Boolean.parseBoolean(properties.get("key.numeric")),
            Boolean.parseBoolean(properties.get("key.ignore-case")),
            Boolean.parseBoolean(properties.get("key.trim"))),
        new Fields(
            groups.isEmpty() ? List.of() : List.of(groups.split(",")),
            List.of(properties.get("key.fields").split(",")),
            sum.isEmpty() ? null : sum),
        properties.get("key.selection"),
        properties.get("key.filter"),
        KeyOrigin.valueOf(properties.get("key.origin")));
  }
}
