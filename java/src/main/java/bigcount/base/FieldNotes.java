package bigcount.base;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** What readers saw in the fields that only all of them together can judge. */
public final class FieldNotes {
  private static final String UNIT = "unit.";
  private static final String TESTED = "tested.";
  private static final String TRAITS = "traits.";

  /**
   * Words by the names under which they are stored. For a field there may be the currency or
   * percent sign of its numbers, whether the records that were tested had it, and its traits.
   */
  private final Map<String, TreeSet<String>> notes = new TreeMap<>();

  private TreeSet<String> words(String name) {
    notes.putIfAbsent(name, new TreeSet<>());
    return notes.get(name);
  }

  /** What any reader has seen in a field's values. The set may be added to. */
  public Set<String> traitsOf(String field) {
    return words(TRAITS + field);
  }

  /** Returns the unit that the field was first seen with. */
  public String noteUnit(String field, String unit) {
    notes.putIfAbsent(UNIT + field, new TreeSet<>(List.of(unit)));
    return notes.get(UNIT + field).first();
  }

  public void noteTested(String field, boolean present) {
    words(TESTED + field).add(Boolean.toString(present));
  }

  /** A tested field that no record has, or null. */
  public String lackedByAll() {
    for (String name : notes.keySet()) {
      if (name.startsWith(TESTED) && !notes.get(name).contains("true")) {
        return name.substring(TESTED.length());
      }
    }
    return null;
  }

  /** The way out for a field with two units. */
  public static String unitAdvice(String field) {
    return "take one at a time, as with --where '" + field + "~UNIT'";
  }

  public static Failure twoUnits(String field, String one, String other) {
    String problem = "field " + field + " has amounts in both " + one + " and " + other;
    return new Failure(problem + "; " + unitAdvice(field));
  }

  void store(Map<String, String> properties) {
    for (String name : notes.keySet()) {
      // One record that has a field settles it.
      boolean tested = name.startsWith(TESTED);
      properties.put(name, tested ? notes.get(name).last() : String.join(" ", notes.get(name)));
    }
  }

  /** Adds those that were stored, as with saved counts. */
  public void add(Map<String, String> properties) {
    for (String name : properties.keySet()) {
      String value = properties.get(name);
      if (name.startsWith(UNIT)) {
        String field = name.substring(UNIT.length());
        if (!noteUnit(field, value).equals(value)) {
          throw twoUnits(field, notes.get(name).first(), value);
        }
      } else if (name.startsWith(TRAITS) || name.startsWith(TESTED)) {
        words(name).addAll(List.of(value.split(" ")));
      }
    }
  }
}
