package bigcount.value.key;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What the keys of a job, a count file or an index are. Counts add up only if their shapes agree. A
 * row's key is a {@link Tuple} of its groups and then its keys.
 *
 * @param keys at least one
 * @param sum null if rows are counted
 * @param selection the options that chose the key, such as "-f city"; empty for whole values
 * @param filter the options that dropped records; empty for none
 * @param exactNames whether letter case matters in the names of the fields, as it does in JSON
 */
public record KeyShape(
    List<String> groups,
    List<String> keys,
    String sum,
    boolean numeric,
    boolean ignoreCase,
    boolean trim,
    String selection,
    String filter,
    Origin origin,
    boolean exactNames) {
  /** The field that is the whole record. */
  public static final String WHOLE_RECORD = "0";

  /**
   * What keys were cut from, which decides how they are printed on a line. Files store these names.
   */
  public enum Origin {
    /** They hold no line end, and are printed as they are. */
    PLAIN,
    /** Whole records that may span lines. They are escaped only beside a count. */
    QUOTED_RECORD,
    /** Fields that may hold line ends and tabs, which are escaped. */
    QUOTED_FIELD
  }

  public int fieldCount() {
    return groups.size() + keys.size();
  }

  /** Whether each key travels as one number, and not as a tuple or beside a sum. */
  public boolean isOneNumber() {
    return numeric && fieldCount() == 1 && !isSummed();
  }

  public boolean isGrouped() {
    return !groups.isEmpty();
  }

  public boolean isSummed() {
    return sum != null;
  }

  /** Whether rows are ranked by something other than their plain counts. */
  public boolean isGroupedOrSummed() {
    return isGrouped() || isSummed();
  }

  public boolean isQuoted() {
    return origin != Origin.PLAIN;
  }

  public KeyShape withFields(List<String> groups, List<String> keys, String sum) {
    return new KeyShape(
        groups, keys, sum, numeric, ignoreCase, trim, selection, filter, origin, exactNames);
  }

  /** These decide which spellings are the same key. */
  public KeyShape withSpelling(boolean numeric, boolean ignoreCase, boolean trim) {
    return new KeyShape(
        groups, keys, sum, numeric, ignoreCase, trim, selection, filter, origin, exactNames);
  }

  public KeyShape withOptions(String selection, String filter) {
    return new KeyShape(
        groups, keys, sum, numeric, ignoreCase, trim, selection, filter, origin, exactNames);
  }

  /** The shape of these keys together with some of another origin. */
  public KeyShape withOrigin(Origin other) {
    Origin both = origin == Origin.PLAIN || other == Origin.QUOTED_FIELD ? other : origin;
    return new KeyShape(
        groups, keys, sum, numeric, ignoreCase, trim, selection, filter, both, exactNames);
  }

  public KeyShape withExactNames() {
    return new KeyShape(
        groups, keys, sum, numeric, ignoreCase, trim, selection, filter, origin, true);
  }

  /**
   * The options that name fields. Unless {@code exact}, only a URL's parameters keep their case.
   */
  public String fieldOptions(boolean exact) {
    String by = isGrouped() ? " --by " + spelled(groups, exact) : "";
    String summed = isSummed() ? " --sum " + spelled(List.of(sum), exact) : "";
    return "-f " + spelled(keys, exact) + by + summed;
  }

  private static String spelled(List<String> fields, boolean exact) {
    List<String> spelled = new ArrayList<>();
    for (String field : fields) {
      String[] parts = field.split("(?i)(?<=:param\\.)", 2);
      String name = exact ? parts[0] : parts[0].toLowerCase(Locale.ROOT);
      spelled.add(name + field.substring(parts[0].length()));
    }
    return String.join(",", spelled);
  }

  /** The options of {@link #withSpelling}, as they are typed. */
  public String spellingOptions() {
    return numeric
        ? "--numeric"
        : ((ignoreCase ? "--ignore-case" : "") + (trim ? " --trim" : "")).strip();
  }

  /**
   * An option that names fields, in the one way in which count files compare it; empty for no
   * fields.
   */
  public static String option(String name, List<String> fields) {
    return fields.isEmpty() ? "" : name + " " + String.join(",", fields).toLowerCase(Locale.ROOT);
  }

  /** The {@link #selection} of some fields. */
  public static String selectionOf(List<String> keys) {
    return keys.equals(List.of(WHOLE_RECORD)) ? "" : option("-f", keys);
  }

  public void store(Map<String, String> properties) {
    properties.put("key.numeric", Boolean.toString(numeric));
    properties.put("key.ignore-case", Boolean.toString(ignoreCase));
    properties.put("key.trim", Boolean.toString(trim));
    properties.put("key.selection", selection);
    properties.put("key.filter", filter);
    properties.put("key.origin", origin.name());
    properties.put("key.exact-names", Boolean.toString(exactNames));
    properties.put("key.fields", String.join(",", keys));
    properties.put("key.groups", String.join(",", groups));
    properties.put("key.sum", isSummed() ? sum : "");
  }

  /** Version 1 of the count file names no fields, groups or sum. */
  public static KeyShape load(Map<String, String> properties) {
    String groups = properties.getOrDefault("key.groups", "");
    String sum = properties.getOrDefault("key.sum", "");
    return new KeyShape(
        groups.isEmpty() ? List.of() : FieldList.split(groups),
        FieldList.split(properties.getOrDefault("key.fields", WHOLE_RECORD)),
        sum.isEmpty() ? null : sum,
        Boolean.parseBoolean(properties.get("key.numeric")),
        Boolean.parseBoolean(properties.get("key.ignore-case")),
        Boolean.parseBoolean(properties.get("key.trim")),
        properties.get("key.selection"),
        properties.get("key.filter"),
        Origin.valueOf(properties.get("key.origin")),
        Boolean.parseBoolean(properties.get("key.exact-names")));
  }
}
