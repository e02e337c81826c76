package bigcount.query;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.base.Vector;
import bigcount.format.Column;
import bigcount.format.Layout;
import bigcount.format.Records;
import bigcount.query.step.FieldStep;
import bigcount.query.step.ItemStep;
import bigcount.query.step.StepInput;
import bigcount.query.step.Steps;
import bigcount.query.step.VectorReader;
import bigcount.value.Type;
import bigcount.value.number.NumberStyle;
import bigcount.value.time.TimeStyle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What one reader does to each batch, in order. Asking for a field's value adds those of its steps
 * that are not there yet. Behind a step that finds items, each row is one item.
 */
public final class StepChain implements Records.Step {
  public final Layout layout;
  private final RecordFields fields;
  private final List<Records.Step> first = new ArrayList<>();

  /** Where new steps go: {@link #first}, or the list that the last step with items runs. */
  private List<Records.Step> last = first;

  /** The results of the steps so far, by their source and the words that led to them. */
  private final Map<String, Slices> results = new HashMap<>();

  /** The vectors of the present rows, by their types and their values' keys in {@link #results}. */
  private final Map<String, VectorReader> readers = new HashMap<>();

  /** Those whose misfits are rejected. */
  private final List<VectorReader> strict = new ArrayList<>();

  /** What a row carries when it becomes many. */
  private final List<Slices> carried;

  /** Null unless this is a branch. */
  private Slices origins;

  /** {@code fields} must be applied before it. */
  public StepChain(Layout layout, RecordFields fields) {
    this.layout = layout;
    this.fields = fields;
    carried = fields.all();
  }

  public void add(Records.Step step) {
    last.add(step);
  }

  /** Where the column's value will lie for the steps that are added from now on. */
  public Slices value(Column column) {
    Slices values = fields.source(column);
    for (int done = 0; done < column.steps().size(); done++) {
      String key = keyOf(column, done + 1);
      if (!results.containsKey(key)) {
        Column soFar = afterSteps(column.withSteps(column.steps().subList(0, done)));
        results.put(key, add(Steps.make(new StepInput(column.steps().get(done), values, soFar))));
      }
      values = results.get(key);
    }
    return values;
  }

  private static String keyOf(Column column, int steps) {
    return column.number() + ":" + String.join("\0", column.steps().subList(0, steps));
  }

  private Slices add(FieldStep step) {
    if (step instanceof ItemStep items) {
      List<Records.Step> later = new ArrayList<>();
      add(new ItemRows(items, List.copyOf(carried), later));
      last = later;
      readers.clear();
    } else {
      add((Records.Step) step);
    }
    carried.add(step.result);
    return step.result;
  }

  /** The column with the type and the styles of its value, once its steps are done. */
  public static Column afterSteps(Column column) {
    List<String> steps = column.steps();
    if (Steps.keepingText(steps).size() == steps.size()) {
      return column;
    }
    Type type = Steps.typeOf(steps.get(steps.size() - 1));
    return new Column(
        column.field(),
        column.name(),
        column.number(),
        steps,
        type,
        false,
        NumberStyle.POINT,
        TimeStyle.OF_STEPS);
  }

  /**
   * The column's values as a type, for the steps that are added from now on and before the next
   * that finds items. A record whose value is of another type is bad. The values of a batch mostly
   * have one number of places, and nobody may change them.
   */
  public Vector vector(Column column, Type type) {
    return strictReader(column, type).vector;
  }

  VectorReader strictReader(Column column, Type type) {
    VectorReader reader = reader(column, type);
    if (!strict.contains(reader)) {
      strict.add(reader);
      add(reader::applyStrictly);
    }
    return reader;
  }

  /** As {@link #vector}, but a value of another type is only absent, and the reader says why. */
  public VectorReader reader(Column column, Type type) {
    Slices cells = value(column);
    Column read = afterSteps(column);
    String key = type + keyOf(column, column.steps().size());
    if (!readers.containsKey(key)) {
      readers.put(key, new VectorReader(cells, read, type));
      add(readers.get(key));
    }
    return readers.get(key);
  }

  /**
   * Adds a chain that sees the rows as they are here, and leaves them so. What it drops, and the
   * items that it finds, are its own.
   */
  public StepChain branch() {
    StepChain chain = new StepChain(layout, fields);
    Branch branch = new Branch(chain.first);
    chain.results.putAll(results);
    chain.readers.putAll(readers);
    chain.carried.clear();
    chain.carried.addAll(carried);
    chain.carried.add(branch.origins);
    chain.origins = branch.origins;
    add(branch);
    return chain;
  }

  /** In a branch: the row of the batch that it was given, from which one of its rows comes. */
  public int originOf(int row) {
    return origins.from[row];
  }

  /**
   * Drops the rows for which none of some tests of one field holds. For a row with many items in
   * the field, a test holds if it does for any of them.
   */
  public void filter(List<Condition> anyOf) {
    List<boolean[]> outcomes = new ArrayList<>();
    for (Condition test : anyOf) {
      boolean items =
          findsNewItems(layout.column(test.field())) || findsNewItems(rightColumn(test));
      outcomes.add(items ? test(test) : addTest(test));
    }
    add(new RowFilter(outcomes, fields.source(layout.column(anyOf.get(0).field()))));
  }

  /** Null unless the test's value is a field. */
  private Column rightColumn(Condition test) {
    for (Column column : layout.operands()) {
      if (column.field().equals(test.toString())) {
        return column;
      }
    }
    return test.namedField() == null ? null : layout.column(test.namedField());
  }

  private boolean findsNewItems(Column column) {
    int known = column == null ? 0 : column.steps().size();
    while (known > 0 && !results.containsKey(keyOf(column, known))) {
      known--;
    }
    return column != null && Steps.findItems(column.steps().subList(known, column.steps().size()));
  }

  /** Says for each row whether it passes a test, and drops none. */
  public boolean[] test(Condition test) {
    Column column = layout.column(test.field());
    Type type =
        rightColumn(test) == null && column.steps().isEmpty()
            ? Comparison.of(test, column).vectorType()
            : null;
    if (type != null) {
      // Outside the branch, other tests and aggregates can use it too.
      reader(column, type);
    }
    boolean[] passed = new boolean[Batch.CAPACITY];
    add(records -> Arrays.fill(passed, 0, records.size, false));
    StepChain branch = branch();
    boolean[] own = branch.addTest(test);
    branch.add(
        records -> {
          for (int row = 0; row < records.size; row++) {
            passed[branch.originOf(row)] |= own[row] & records.kind[row] != Batch.NONE;
          }
        });
    return passed;
  }

  /** The outcomes mean nothing for the rows that have been dropped. */
  private boolean[] addTest(Condition test) {
    boolean[] passed = new boolean[Batch.CAPACITY];
    Column column = layout.column(test.field());
    if (rightColumn(test) != null) {
      add(new FieldComparison(test, column, rightColumn(test), this, passed));
      return passed;
    }
    Comparison comparison = Comparison.of(test, column);
    Slices cells = value(column);
    VectorReader values =
        comparison.vectorType() == null ? null : reader(column, comparison.vectorType());
    add(records -> comparison.test(records, cells, values, passed));
    return passed;
  }

  /** Whether no step has been added. */
  public boolean isEmpty() {
    return first.isEmpty();
  }

  @Override
  public void apply(Records records) {
    for (Records.Step step : first) {
      step.apply(records);
    }
  }
}
