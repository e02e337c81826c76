package bigcount.format;

import java.util.List;
import java.util.function.Predicate;

/** The names in a header. */
public record ColumnNames(List<String> names) implements Predicate<String> {
  public static final ColumnNames NONE = new ColumnNames(List.of());

  /**
   * The place of a name, from 0, or -1. The exact spelling wins over one in another letter case, or
   * behind the # that makes a comment of the header.
   */
  public int indexOf(String wanted) {
    int exact = names.indexOf(wanted);
    for (int index = 0; exact < 0 && index < names.size(); index++) {
      if (names.get(index).equalsIgnoreCase(wanted)) {
        return index;
      }
    }
    boolean commented = exact < 0 && !names.isEmpty() && names.get(0).startsWith("#");
    return commented && names.get(0).substring(1).strip().equalsIgnoreCase(wanted) ? 0 : exact;
  }

  /** Whether it is one of the names. */
  @Override
  public boolean test(String name) {
    return indexOf(name) >= 0;
  }

  public boolean sharesAnyWith(ColumnNames other) {
    return other.names.stream().anyMatch(name -> !name.isEmpty() && test(name));
  }

  /** Whether they are the same, letter case and order aside. */
  public boolean areThoseOf(ColumnNames other) {
    return names.size() == other.names.size() && other.names.stream().allMatch(this);
  }
}
