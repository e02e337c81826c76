package bigcount.query;

import bigcount.base.Slices;
import bigcount.format.Column;
import bigcount.format.Layout;
import bigcount.format.Records;
import bigcount.query.step.FieldStep;
import bigcount.query.step.ItemStep;
import bigcount.query.step.NumberText;
import bigcount.query.step.StepInput;
import bigcount.query.step.Steps;
import bigcount.query.step.Values;
import bigcount.query.step.VectorReader;
import bigcount.value.Type;
import bigcount.value.number.NumberStyle;
import bigcount.value.time.TimeStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What one reader does to each batch, in order. Asking for a field's value adds those of its steps
 * that are not there yet. Behind a step that finds items, each row is one item.
 */
public final class StepChain implements Records.Step {
  public final Layout layout;
  private final RecordFields fields;
  private final List<Let> lets;
  private final List<Records.Step> first = new ArrayList<>();

  /** Where new steps go: {@link #first}, or the list that the last step with items runs. */
  private List<Records.Step> last = first;

  /** The results of the steps so far, by their source and the words that led to them. */
  private final Map<String, Slices> results = new HashMap<>();

  /** The vectors of the present rows, by their types and their values' keys in {@link #results}. */
  private final Map<String, Values> readers = new HashMap<>();

  /** Those whose misfits are rejected. */
  private final Set<Values> strict = new HashSet<>();

  /** What a row carries when it becomes many. */
  private final List<Slices> carried;

  /**
   * In a branch, its {@code from} gives each row's number in the batch that the branch was given.
   */
  final Slices origins = new Slices();

  /** {@code fields} must be applied before it. */
  public StepChain(Layout layout, RecordFields fields, List<Let> lets) {
    this.layout = layout;
    this.lets = lets;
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
        StepInput input = new StepInput(column.steps().get(done), values, soFar);
        Column made = column.withSteps(column.steps().subList(0, done + 1));
        FieldStep step =
            Steps.endInFormula(made.steps())
                ? new NumberText(input, reader(made, Type.NUMBER).vector)
                : Steps.make(input);
        results.put(key, add(step));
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
    Type type = Steps.kindOf(steps.get(steps.size() - 1)).type();
    Column fresh = new Column(column.field(), column.name(), column.number(), steps);
    return fresh.withType(type).withNumbers(NumberStyle.POINT).withTimes(TimeStyle.OF_STEPS);
  }

  /**
   * The column's values as a type, for the steps that are added from now on and before the next
   * that finds items. A record whose value is of another type is bad. The values of a batch mostly
   * have one number of places, and nobody may change them.
   */
  public Values values(Column column, Type type) {
    Values reader = reader(column, type);
    if (strict.add(reader)) {
      add(reader::applyStrictly);
    }
    return reader;
  }

  /** As {@link #values}, but a value of another type is only absent, and the reader says why. */
  Values reader(Column column, Type type) {
    boolean formula = Steps.endInFormula(column.steps()) && type != Type.TIME;
    // Steps that find items make the readers so far useless, so they come first.
    Slices cells = formula ? null : value(column);
    String key = (formula ? Type.NUMBER : type) + keyOf(column, column.steps().size());
    if (!readers.containsKey(key) && formula) {
      Let let = Let.behind(column.steps(), lets);
      readers.put(key, new Evaluator(this).values(let.formula(), let.typed()));
    } else if (!readers.containsKey(key)) {
      VectorReader reader = new VectorReader(cells, afterSteps(column), type);
      readers.put(key, reader);
      add(reader);
    }
    return readers.get(key);
  }

  /**
   * A chain that can use this one's results so far, and keeps its own to itself. The caller runs
   * it, perhaps on fewer rows.
   */
  StepChain inner() {
    StepChain chain = new StepChain(layout, fields, lets);
    chain.results.putAll(results);
    chain.readers.putAll(readers);
    chain.carried.clear();
    chain.carried.addAll(carried);
    return chain;
  }

  /**
   * Adds a chain that sees the rows as they are here, and leaves them so. What it drops, and the
   * items that it finds, are its own.
   */
  public StepChain branch() {
    StepChain chain = inner();
    chain.carried.add(chain.origins);
    add(new Branch(chain));
    return chain;
  }

  /** In a branch: the row of the batch that it was given, from which one of its rows comes. */
  public int originOf(int row) {
    return origins.from[row];
  }

  /** Where the column lies before any of its steps. A formula lies nowhere, and so is empty. */
  Slices source(Column column) {
    return Let.behind(column.steps(), lets) == null ? fields.source(column) : new Slices();
  }

  /** Whether asking for the column's value would make a row of each of its items. */
  boolean findsNewItems(Column column) {
    int known = column.steps().size();
    while (known > 0 && !results.containsKey(keyOf(column, known))) {
      known--;
    }
    return Steps.findItems(column.steps().subList(known, column.steps().size()));
  }

  /** Whether no step has been added. */
  public boolean isEmpty() {
    return first.isEmpty();
  }

  @Override
  public void apply(Records records) {
    records.passThrough(first);
  }
}
