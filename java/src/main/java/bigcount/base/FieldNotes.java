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

  /** The currency or percent sign of each field whose numbers have one. */
  private final Map<String, String> units = new TreeMap<>();

  /** For each field that a record was tested for, whether any record had it. */
  private final Map<String, Boolean> tested = new TreeMap<>();

  /** What any reader has seen in a field's values, as words. */
  private final Map<String, Set<String>> traits = new TreeMap<>();

  /** The set is the field's own, and may be added to. */
  public Set<String> traitsOf(String field) {
    traits.putIfAbsent(field, new TreeSet<>());
    return traits.get(field);
  }

  /** Returns the unit that the field was first seen with. */
  public String noteUnit(String field, String unit) {
    units.putIfAbsent(field, unit);
    return units.get(field);
  }

  public void noteTested(String field, boolean present) {
    tested.put(field, present || tested.getOrDefault(field, false));
  }

  /** A tested field that no record has, or null. */
  public String lackedByAll() {
    for (Map.Entry<String, Boolean> field : tested.entrySet()) {
      if (!field.getValue()) {
        return field.getKey();
      }
    }
    return null;
  }

  /** The way out for a field with two units. */
  public static String unitAdvice(String field) {
    return "take one at a time, as with --where '" + field + "~UNIT'";
  }

  public static Failure twoUnits(String field, String one, String other) {
    return new Failure(
        "field "
            + field
            + " has amounts in both "
            + one
            + " and "
            + other
            + "; "
            + unitAdvice(field));
  }

  void add(FieldNotes other) {
    for (Map.Entry<String, Set<String>> field : other.traits.entrySet()) {
      traitsOf(field.getKey()).addAll(field.getValue());
    }
    for (Map.Entry<String, String> unit : other.units.entrySet()) {
      String field = unit.getKey();
      String first = noteUnit(field, unit.getValue());
      if (!first.equals(unit.getValue())) {
        throw twoUnits(field, first, unit.getValue());
      }
    }
    for (Map.Entry<String, Boolean> field : other.tested.entrySet()) {
      noteTested(field.getKey(), field.getValue());
    }
  }

  void store(Map<String, String> properties) {
    for (Map.Entry<String, Set<String>> field : traits.entrySet()) {
      properties.put(TRAITS + field.getKey(), String.join(" ", field.getValue()));
    }
    for (Map.Entry<String, String> unit : units.entrySet()) {
      properties.put(UNIT + unit.getKey(), unit.getValue());
    }
    for (Map.Entry<String, Boolean> field : tested.entrySet()) {
      properties.put(TESTED + field.getKey(), field.getValue().toString());
    }
  }

  void load(Map<String, String> properties) {
    for (Map.Entry<String, String> property : properties.entrySet()) {
      String name = property.getKey();
      if (name.startsWith(UNIT)) {
        noteUnit(name.substring(UNIT.length()), property.getValue());
      } else if (name.startsWith(TRAITS)) {
        traitsOf(name.substring(TRAITS.length())).addAll(List.of(property.getValue().split(" ")));
      } else if (name.startsWith(TESTED)) {
        noteTested(name.substring(TESTED.length()), Boolean.parseBoolean(property.getValue()));
      }
    }
  }
}
