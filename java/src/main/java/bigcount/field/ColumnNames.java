package bigcount.field;

import bigcount.base.Failure;
import bigcount.records.Column;
import bigcount.time.TimePart;
import java.util.List;

/** The names in a header, and the columns that fields find among them. */
public record ColumnNames(List<String> names) {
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
    return field.mayBeName(names.size())
        && (indexOf(field.fullName()) >= 0 || indexOf(field.name()) >= 0);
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
    boolean whole = indexOf(field.fullName()) >= 0;
    int first = indexOf(whole ? field.fullName() : field.name());
    int last = first < 0 ? first : names.lastIndexOf(names.get(first));
    if (last != first) {
      String advice = "choose one with --header and -f " + (first + 1) + " or -f " + (last + 1);
      throw new Failure(inputName + " has two columns named '" + field.name() + "'; " + advice);
    }
    TimePart part = whole ? TimePart.NONE : field.part();
    return new Column(field.typed(), field.fullName(), Math.max(first, 0) + 1, part);
  }

  private Column numberedColumn(Field field) {
    int number = field.number();
    int index = number < 0 ? names.size() + number : number - 1;
    boolean named = index >= 0 && index < names.size() && field.part() == TimePart.NONE;
    return named
        ? new Column(field.typed(), names.get(index), number, TimePart.NONE)
        : field.numberedColumn();
  }
}
