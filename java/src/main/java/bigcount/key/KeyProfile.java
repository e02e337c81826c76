package bigcount.key;

import java.util.Map;

/**
 * The key options that a count file was made with. Counts add up only if these agree.
 *
 * @param selection the options that chose the key, such as "-f city"; empty for whole values
 * @param filter the options that dropped lines; empty for none
 */
public record KeyProfile(
    boolean numeric,
    boolean ignoreCase,
    boolean trim,
    String selection,
    String filter,
    KeyOrigin origin) {

  /** The options that decide which spellings are the same key, as they are typed. */
  public String shape() {
    if (numeric) {
      return "--numeric";
    }
    return ((ignoreCase ? "--ignore-case" : "") + (trim ? " --trim" : "")).strip();
  }

  public void store(Map<String, String> properties) {
    properties.put("key.numeric", Boolean.toString(numeric));
    properties.put("key.ignore-case", Boolean.toString(ignoreCase));
    properties.put("key.trim", Boolean.toString(trim));
    properties.put("key.selection", selection);
    properties.put("key.filter", filter);
    properties.put("key.origin", origin.name());
  }

  public static KeyProfile load(Map<String, String> properties) {
    return new KeyProfile(
        Boolean.parseBoolean(properties.get("key.numeric")),
        Boolean.parseBoolean(properties.get("key.ignore-case")),
        Boolean.parseBoolean(properties.get("key.trim")),
        properties.get("key.selection"),
        properties.get("key.filter"),
        KeyOrigin.valueOf(properties.get("key.origin")));
  }
}
