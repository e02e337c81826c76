package bigcount.engine.aggregate;

import bigcount.engine.table.StateShape;
import bigcount.query.Condition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Where the rows of a job keep what its columns are made of. Columns that need the same share it.
 *
 * <p>Each row's key is a group, a tag, and then one of these:
 *
 * <ul>
 *   <li>a {@link GroupState} with the count, the sums and the picks of all columns that need no
 *       more;
 *   <li>a {@link ValueRun} of a field that has quantiles;
 *   <li>one value of a field whose values are tallied, for distinct and mode;
 *   <li>a state into which the merge has folded many such values.
 * </ul>
 */
public final class Slots {
  /** Of the fields that have quantiles, and of those that are tallied. A tag is one byte. */
  public static final int MOST_FIELDS = 80;

  static final int STATE = 0;

  static final int FIRST_RUN = STATE + 1;
  static final int FIRST_FOLDED = FIRST_RUN + MOST_FIELDS;
  static final int FIRST_VALUE = FIRST_FOLDED + MOST_FIELDS;

  /** A folded state counts the different values, and picks the most frequent. */
  static final StateShape FOLDED = new StateShape(0, List.of(false));

  /** The least or the greatest value of a field, or its first or its last. */
  record End(String field, boolean greatest) {}

  final List<String> summed = new ArrayList<>();
  final List<Condition> tests = new ArrayList<>();
  final List<End> extremes = new ArrayList<>();
  final List<End> positioned = new ArrayList<>();
  final List<String> ranked = new ArrayList<>();
  final List<String> tallied = new ArrayList<>();
  final Set<String> withMode = new HashSet<>();

  /** For each measure, its place in the list that it belongs to. */
  final int[] places;

  public Slots(List<Measure> measures) {
    places = new int[measures.size()];
    for (int index = 0; index < places.length; index++) {
      places[index] = place(measures.get(index));
    }
  }

  private int place(Measure measure) {
    String field = measure.field();
    if (measure.kind() == Measure.Kind.MODE) {
      withMode.add(field);
    }
    return switch (measure.kind()) {
      case COUNT -> 0;
      case SUM, MEAN -> placeOnce(field, summed);
      case QUANTILE -> placeOnce(field, ranked);
      case DISTINCT, MODE -> placeOnce(field, tallied);
      case MIN, MAX -> append(new End(field, measure.kind() == Measure.Kind.MAX), extremes);
      case FIRST, LAST -> append(new End(field, measure.kind() == Measure.Kind.LAST), positioned);
      case COUNT_IF, SHARE -> append(measure.test(), tests);
    };
  }

  private static int placeOnce(String field, List<String> fields) {
    return fields.contains(field) ? fields.indexOf(field) : append(field, fields);
  }

  private static <T> int append(T item, List<T> items) {
    items.add(item);
    return items.size() - 1;
  }

  public boolean hasTooManyFields() {
    return Math.max(ranked.size(), tallied.size()) > MOST_FIELDS;
  }

  /** Whether the rows need a merge that folds their values, before the one that orders them. */
  public boolean needsFolding() {
    return !tallied.isEmpty();
  }

  /** The sum of a field's values. The next is the number of records that have none. */
  int totalOf(int place) {
    return 2 * place;
  }

  /** The sum that counts the records which pass a test. */
  int passedOf(int place) {
    return 2 * summed.size() + place;
  }

  /** An extreme has a pick for each order, since only the whole input shows which one applies. */
  int extremeOf(int place, ValueOrder order) {
    return ValueOrder.COUNT * place + order.index;
  }

  int positionedOf(int place) {
    return ValueOrder.COUNT * extremes.size() + place;
  }

  StateShape shape() {
    List<Boolean> greatest = new ArrayList<>();
    for (End extreme : extremes) {
      greatest.addAll(Collections.nCopies(ValueOrder.COUNT, extreme.greatest));
    }
    for (End end : positioned) {
      greatest.add(end.greatest);
    }
    return new StateShape(passedOf(tests.size()), greatest);
  }
}
