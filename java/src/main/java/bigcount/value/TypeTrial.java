package bigcount.value;

import bigcount.base.ExactSum;
import bigcount.base.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Reads a field whose type only all of its values can show, on one thread. Each value has the first
 * type that fits it, and is text if none does. What was seen is a set of words, so the sets of
 * threads and workers can be joined.
 */
public final class TypeTrial {
  private static final String UNIT = "unit:";

  private final List<Type> types;
  private final ValueParser[] parsers;
  private final Set<String> seen;
  private Type last;
  private String lastUnit = "";

  /** A style that has a type is tried only as that. */
  public TypeTrial(ValueStyle style, Set<String> seen) {
    this.seen = seen;
    List<Type> untyped = style.type() == Type.TEXT ? List.of() : Type.PARSED;
    types = style.isTyped() ? List.of(style.type()) : untyped;
    parsers = new ValueParser[types.size()];
    for (int index = 0; index < parsers.length; index++) {
      parsers[index] = new ValueStyle(types.get(index), style.numbers(), style.times()).newParser();
    }
  }

  /**
   * Makes a value a row of the vector, where text is absent. Returns null, unless the value is
   * {@link Misfit#MISSING} or can be read in two ways.
   */
  public Misfit read(byte[] bytes, int from, int to, Vector into, int row) {
    into.values[row] = ExactSum.ABSENT;
    for (int index = 0; index < parsers.length; index++) {
      ValueParser parser = parsers[index];
      boolean fits = parser.parse(bytes, from, to, into, row);
      if (!fits && parser.misfit() == Misfit.MISSING) {
        return Misfit.MISSING;
      }
      if (fits || parser.misfit().needsOption()) {
        note(types.get(index), fits ? parser.unit() : "");
        return parser.misfit();
      }
    }
    note(Type.TEXT, "");
    return null;
  }

  /** Null unless there is only one type to try, and that has been seen. */
  public ValueParser onlyParser() {
    return parsers.length == 1 && last == types.get(0) ? parsers[0] : null;
  }

  private void note(Type type, String unit) {
    if (type != last) {
      last = type;
      seen.add(type.name());
    }
    if (!unit.isEmpty() && !unit.equals(lastUnit)) {
      lastUnit = unit;
      seen.add(UNIT + unit);
    }
  }

  public static List<Type> typesAmong(Set<String> seen) {
    List<Type> types = new ArrayList<>(List.of(Type.values()));
    types.removeIf(type -> !seen.contains(type.name()));
    return types;
  }

  /** The currencies and percent signs. */
  public static List<String> unitsAmong(Set<String> seen) {
    List<String> units = new ArrayList<>(seen);
    units.removeIf(word -> !word.startsWith(UNIT));
    units.replaceAll(word -> word.substring(UNIT.length()));
    return units;
  }
}
