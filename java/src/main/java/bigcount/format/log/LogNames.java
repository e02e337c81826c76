package bigcount.format.log;

import bigcount.format.Column;
import bigcount.format.log.LogVariable.Shape;
import bigcount.value.Type;
import bigcount.value.time.TimeStyle;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The fields of a log: the usual ones that it has, and its variables by their own names. A column's
 * number counts the usual fields first, and then the variables' slots.
 */
record LogNames(List<LogVariable> variables) {
  private static final LogField[] USUAL = LogField.values();

  List<String> all() {
    Set<String> names = new LinkedHashSet<>();
    for (LogField field : USUAL) {
      names.add(slotOf(field.meanings) < 0 ? "" : field.name().toLowerCase(Locale.ROOT));
    }
    for (LogVariable variable : variables) {
      names.add(variable.name());
    }
    names.remove("");
    return List.copyOf(names);
  }

  /** Null if there is no such field. */
  Column column(String name) {
    LogField usual = LogField.named(name);
    if (usual != null && slotOf(usual.meanings) >= 0) {
      return styled(new Column(name, name, usual.ordinal() + 1, usual.steps).withType(usual.type));
    }
    int found = -1;
    for (int slot = variables.size() - 1; slot >= 0 && !name.isEmpty(); slot--) {
      String own = variables.get(slot).name();
      // The case matters only in short names, such as Apache's %d and HAProxy's TR.
      boolean anyCase = name.length() > (name.startsWith("%") ? 3 : 2);
      if (name.equals(own) || name.equals("$" + own) && !own.isEmpty()) {
        return column(name, slot);
      }
      found = anyCase && name.equalsIgnoreCase(own) ? slot : found;
    }
    return found < 0 ? null : column(name, found);
  }

  /** For a variable as it is written. */
  Column column(String name, int slot) {
    Shape shape = variables.get(slot).shape();
    Type type = shape.isNumber() ? Type.NUMBER : shape.isTime() ? Type.TIME : Type.OPEN;
    return styled(new Column(name, name, USUAL.length + slot + 1, List.of()).withType(type));
  }

  private Column styled(Column column) {
    String letters = variables.get(slotOf(column)).timeFormat();
    return letters == null ? column : column.withTimes(TimeStyle.OPEN.withFormat(letters));
  }

  /** Null for a variable by its own name. */
  static LogField usualOf(Column column) {
    return column.number() > USUAL.length ? null : USUAL[column.number() - 1];
  }

  int slotOf(Column column) {
    LogField usual = usualOf(column);
    return usual == null ? column.number() - USUAL.length - 1 : slotOf(usual.meanings);
  }

  /** A variable is the same in each of a log's templates. -1 if it is not among them. */
  int slotOf(LogVariable variable) {
    int slot = variables.size() - 1;
    while (slot >= 0 && !variables.get(slot).key().equals(variable.key())) {
      slot--;
    }
    return slot;
  }

  /** The first variable with the first of some meanings that any has, or -1. */
  int slotOf(String meanings) {
    for (String meaning : meanings.split(" ")) {
      for (int slot = 0; slot < variables.size(); slot++) {
        if (variables.get(slot).meaning().equals(meaning)) {
          return slot;
        }
      }
    }
    return -1;
  }
}
