package bigcount.query;

import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.base.Totals.Outcome;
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
    List<String> words = column.steps().subList(0, steps);
    boolean needsYear = column.times().needsYear() && Steps.keepingText(words).size() < steps;
    return column.number() + (needsYear ? "!" : ":") + String.join("\0", words);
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
    if (steps.isEmpty()) {
      return column;
    }
    Column typed = column.withType(Steps.typeOf(steps.get(steps.size() - 1)));
    boolean computed = Steps.keepingText(steps).size() < steps.size();
    return computed ? typed.withNumbers(NumberStyle.POINT).withTimes(TimeStyle.OF_STEPS) : typed;
  }

  /**
   * The column's values as a type, for the steps that are added from now on and before the next
   * that finds items. A record whose value is of another type is bad. The values of a batch mostly
   * have one number of places, and nobody may change them.
   */
  public Vector vector(Column column, Type type) {
    VectorReader reader = reader(column, type);
    if (!strict.contains(reader)) {
      strict.add(reader);
      add(reader.new Strict());
    }
    return reader.vector;
  }

  /** As {@link #vector}, but a value of another type is only absent, and the reader says why. */
  public VectorReader reader(Column column, Type type) {
    Slices cells = value(column);
    Column read = afterSteps(column);
    String key =
        type + (read.times().needsYear() ? "!" : ":") + keyOf(column, column.steps().size());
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
   * Drops the rows that fail a test. A row with many items in the field passes if any of them does.
   */
  public void filter(Condition test) {
    Column column = layout.column(test.field());
    if (findsNewItems(column)) {
      boolean[] passed = test(test);
      add(records -> dropFailed(records, passed));
    } else {
      add(new ConditionFilter(test, value(column), afterSteps(column)));
    }
  }

  private boolean findsNewItems(Column column) {
    int known = column.steps().size();
    while (known > 0 && !results.containsKey(keyOf(column, known))) {
      known--;
    }
    return Steps.findItems(column.steps().subList(known, column.steps().size()));
  }

  /** Says for each row whether it passes a test, and drops none. */
  public boolean[] test(Condition test) {
    boolean[] passed = new boolean[Batch.CAPACITY];
    Column column = layout.column(test.field());
    add(records -> Arrays.fill(passed, 0, records.size, false));
    StepChain branch = branch();
    branch.add(new ConditionFilter(test, branch.value(column), afterSteps(column)));
    branch.add(
        records -> {
          for (int row = 0; row < records.size; row++) {
            passed[branch.originOf(row)] |= records.kind[row] != Batch.NONE;
          }
        });
    return passed;
  }

  private static void dropFailed(Records records, boolean[] passed) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE && !passed[row]) {
        records.drop(
            row, records.isBlank(row, records.separator) ? Outcome.BLANK : Outcome.FILTERED);
      }
    }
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
