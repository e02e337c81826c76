package bigcount.query;

import bigcount.base.Failure;
import bigcount.format.Column;
import java.util.List;
import java.util.function.Predicate;

/** The names in a header, and the columns that fields find among them. */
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

  /** Whether the field is one of the names, and not a position. */
  public boolean holds(Field field) {
    Field own = field.among(this);
    return own.mayBeName(names.size()) && test(own.name());
  }

  /** Whether it is one of the names. */
  @Override
  public boolean test(String name) {
    return indexOf(name) >= 0;
  }

  public boolean sharesAnyWith(ColumnNames other) {
    for (String name : other.names) {
      if (!name.isEmpty() && indexOf(name) >= 0) {
        return true;
      }
    }
    return false;
  }

  /** Whether they are the same, letter case and order aside. */
  public boolean areThoseOf(ColumnNames other) {
    for (String name : other.names) {
      if (indexOf(name) < 0) {
        return false;
      }
    }
    return names.size() == other.names.size();
  }

  /** A file with no rows has no names either, and any column will do for it. */
  public Column column(Field field, String inputName) {
    if (field.isNumbered() && !holds(field)) {
      return numberedColumn(field);
    }
    Field own = field.among(this);
    int first = indexOf(own.name());
    int last = first < 0 ? first : names.lastIndexOf(names.get(first));
    if (last != first) {
      String advice = "choose one with --header and -f " + (first + 1) + " or -f " + (last + 1);
      throw new Failure(inputName + " has two columns named '" + field.name() + "'; " + advice);
    }
    return new Column(field.typed(), field.label(), Math.max(first, 0) + 1, own.steps());
  }

  private Column numberedColumn(Field field) {
    int number = field.number();
    int index = number < 0 ? names.size() + number : number - 1;
    boolean named = index >= 0 && index < names.size() && field.steps().isEmpty();
    return named
        ? new Column(field.typed(), names.get(index), number, List.of())
        : field.numberedColumn();
  }
}
