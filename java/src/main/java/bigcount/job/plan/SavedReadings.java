package bigcount.job.plan;

import bigcount.base.Failure;
import bigcount.base.Totals;
import bigcount.format.Column;
import bigcount.format.Layout;
import bigcount.io.countfile.CountFile;
import bigcount.query.Condition;
import bigcount.query.Field;
import bigcount.query.KeySpec;
import bigcount.query.StepChain;
import bigcount.query.step.StepKind.Effect;
import bigcount.query.step.Steps;
import bigcount.query.step.VectorReader;
import bigcount.schema.JobSchema;
import bigcount.schema.Reading;
import bigcount.value.Type;
import bigcount.value.ValueStyle;
import bigcount.value.number.NumberStyle;
import bigcount.value.time.TimeStyle.DateOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * How the fields behind some counts were read. Count files keep this, so that it settles what a
 * later input leaves open, and so that counts which were read in other ways are not added up.
 *
 * <p>For each aspect of a field there is a set of words, which are the names of enum constants. It
 * has several only if the user has said that the inputs differ, or if the aspect changes no count.
 */
public final class SavedReadings {
  /** Each starts a key, and a field in lower case or a test follows it. Count files store these. */
  private static final String TYPE = "type ";

  private static final String MARK = "mark ";
  private static final String ORDER = "order ";
  private static final String TEST = "test ";

  /** The word is the column's name in the first header that a running total saw. */
  private static final String NAME = "name ";

  private static final String ALL = "all";

  /** Fractions were read with a point, although nothing showed that 1.200 has one. */
  private static final String GUESS = NumberStyle.LIKELY_POINT.name();

  private final Map<String, Set<String>> words = new TreeMap<>();

  /** Empty for a count file of the third release or before. */
  static String storedIn(CountFile file) {
    return file.properties.getOrDefault(Totals.READINGS + ALL, "");
  }

  /**
   * Fails if the inputs were read in ways that do not add up. The totals have the readings of each
   * count file under its number, and are left with those of all inputs together.
   */
  public static void reconcile(Plan plan, Totals totals) {
    SavedReadings all = new SavedReadings();
    Layout first = null;
    Layout last = null;
    for (Input input : plan.inputs()) {
      if (!totals.readings.containsKey(Integer.toString(input.number()))
          && plan.layout(input) != last) {
        last = plan.layout(input);
        first = first == null ? last : first;
        all.add(last, plan.keys(input), totals);
      }
    }
    for (Input input : plan.inputs()) {
      String stored = totals.readings.getOrDefault(Integer.toString(input.number()), "");
      all.check(new SavedReadings().add(stored), input.source().name(), plan.request().readings());
      all.add(stored);
    }
    if (first != null && plan.command().total() != null) {
      all.addNames(first);
    }
    totals.readings.clear();
    totals.readings.put(ALL, all.toString());
  }

  private void addNames(Layout layout) {
    for (Column column : layout.columns()) {
      boolean named = !column.name().isEmpty() && !column.name().equals(column.field());
      if (named && column.steps().isEmpty()) {
        note(key(NAME, column), column.name().replace('\0', ' '));
      }
    }
  }

  /** Those of all the job's count files. */
  static SavedReadings ofCountFiles(Plan plan, Totals totals) {
    SavedReadings all = new SavedReadings();
    for (Input input : plan.inputs()) {
      all.add(totals.readings.getOrDefault(Integer.toString(input.number()), ""));
    }
    return all;
  }

  /** The fields, with the names that are remembered for them. */
  List<String> names(List<String> fields) {
    List<String> names = new ArrayList<>();
    for (String field : fields) {
      names.add(get(NAME + field.toLowerCase(Locale.ROOT)).stream().findFirst().orElse(field));
    }
    return names;
  }

  /** Takes what {@link #toString} gave. */
  SavedReadings add(String stored) {
    String[] parts = stored.split("\0");
    for (int at = 0; at + 1 < parts.length; at += 2) {
      note(parts[at], parts[at + 1]);
    }
    return this;
  }

  @Override
  public String toString() {
    StringBuilder stored = new StringBuilder();
    for (String key : words.keySet()) {
      for (String word : words.get(key)) {
        stored.append(key).append('\0').append(word).append('\0');
      }
    }
    return stored.toString();
  }

  private void note(String key, String word) {
    words.putIfAbsent(key, new TreeSet<>());
    if (!key.startsWith(NAME) || get(key).isEmpty()) {
      words.get(key).add(word);
    }
  }

  private Set<String> get(String key) {
    return words.getOrDefault(key, Set.of());
  }

  private static String key(String aspect, Column column) {
    return aspect + column.field().toLowerCase(Locale.ROOT);
  }

  /** Adds how some records were read. A field that is only a key is counted as it is written. */
  private void add(Layout layout, KeySpec spec, Totals totals) {
    List<String> compared = new ArrayList<>(spec.shape().groups());
    compared.addAll(spec.operands());
    for (Condition test : spec.tests()) {
      Column column = layout.column(test.field());
      boolean orders = test.operator().orders();
      if (orders || !test.operator().takesPattern() && !test.isQuoted()) {
        // Text is put in order as what the VALUE is, unless --type says that it is only text.
        boolean byValue = orders && !(column.typeIsStated() && column.type() == Type.TEXT);
        if (column.type() != Type.OPEN) {
          note(TEST + test, byValue ? "BY_VALUE" : StepChain.afterSteps(column).type().name());
        }
        if (byValue || column.type() != Type.TEXT) {
          compared.add(test.field());
          compared.add(test.namedField() == null ? test.toString() : test.namedField());
        }
      }
    }
    for (Column column : layout.columns()) {
      Effect first = Steps.firstComputing(column.steps());
      boolean isCompared = first == Effect.KEEPS_TEXT && compared.contains(column.field());
      if (column.type() != Type.OPEN) {
        // The duration that a formula gives is written as a number.
        Type type = Steps.endInFormula(column.steps()) ? Type.NUMBER : column.type();
        note(key(TYPE, column), type.name());
      }
      if (totals.readings.containsKey(VectorReader.GUESSED_POINT + column.field())) {
        note(key(MARK, column), GUESS);
      }
      boolean isNumber = first == Effect.KEEPS_TEXT && spec.countsAsNumber(column.field());
      if ((isCompared || isNumber || first == Effect.READS_NUMBER) && column.numbers().isShown()) {
        note(key(MARK, column), column.numbers().name());
      }
      if ((isCompared || first == Effect.READS_TIME) && column.times().order() != DateOrder.OPEN) {
        note(key(ORDER, column), column.times().order().name());
      }
    }
  }

  private void check(SavedReadings saved, String name, StatedReadings stated) {
    for (String key : saved.words.keySet()) {
      Set<String> own = meanings(get(key));
      Set<String> theirs = meanings(saved.get(key));
      boolean mayDiffer = !isGuess(key) && !saved.isGuess(key) && isStated(key, stated);
      boolean changesCounts = !key.startsWith(TYPE) && !key.startsWith(NAME);
      if (changesCounts && !mayDiffer && !own.isEmpty() && Collections.disjoint(own, theirs)) {
        throw new Failure(name + " was saved with " + contradiction(key, theirs, own));
      }
    }
  }

  private boolean isGuess(String key) {
    return get(key).contains(GUESS) && !get(key).contains(NumberStyle.POINT.name());
  }

  private static boolean isStated(String key, StatedReadings readings) {
    List<Reading> all = new ArrayList<>(readings.own());
    all.add(readings.usual());
    boolean stated = false;
    for (Reading reading : all) {
      stated |= key.startsWith(MARK) && reading.numbers() != null;
      stated |= key.startsWith(ORDER) && reading.times().order() != DateOrder.OPEN;
    }
    return stated;
  }

  /** How sure a mark was makes no other mark of it. */
  private static Set<String> meanings(Set<String> words) {
    Set<String> meanings = new TreeSet<>();
    for (String word : words) {
      meanings.add(word.replace("LIKELY_", "").replace('_', ' ').toLowerCase(Locale.ROOT));
    }
    return meanings;
  }

  private static String contradiction(String key, Set<String> saved, Set<String> other) {
    String subject = key.substring(key.indexOf(' ') + 1);
    String how =
        key.startsWith(TEST)
            ? "the test '%s' on a field of type %s, but another input has %s; give that its type with --type, or save the counts again"
            : key.startsWith(MARK)
                ? "a decimal %2$s in field %1$s, but another input has a decimal %3$s; save each with its own --decimal, and give this run --decimal too"
                : "dates in the order %2$s in field %1$s, but another input has %3$s; save each with its own --date-order, and give this run --date-order too";
    return how.formatted(subject, String.join(" or ", saved), String.join(" or ", other));
  }

  /** The schema, with what these readings say where the first rows of its inputs say nothing. */
  JobSchema settle(JobSchema schema) {
    List<Column> fields = new ArrayList<>();
    for (Column field : schema.fields()) {
      fields.add(settle(field));
    }
    return new JobSchema(schema.table(), fields, schema.remarks());
  }

  /** That of a field which no input of records shows. */
  ValueStyle styleOf(String field) {
    return StepChain.afterSteps(settle(new Column(field, field, 0, Field.of(field).steps())))
        .style();
  }

  private Column settle(Column column) {
    Column settled = column;
    Set<String> types = get(key(TYPE, column));
    // As in one run, a field is text if any of its values are, or if they differ in type.
    if (!column.typeIsStated() && (types.size() > 1 || types.contains(Type.TEXT.name()))) {
      settled = settled.withType(Type.TEXT);
    } else if (column.type() == Type.OPEN && types.size() == 1) {
      settled = settled.withType(Type.valueOf(types.iterator().next()));
    }

    Set<String> marks = get(key(MARK, column));
    if (meanings(marks).size() > 1 && !column.numbers().isShown()) {
      settled = settled.withNumbers(NumberStyle.UNSURE);
    } else if (meanings(marks).size() == 1) {
      for (NumberStyle style :
          List.of(NumberStyle.LIKELY_COMMA, NumberStyle.COMMA, NumberStyle.POINT)) {
        boolean agrees =
            !column.numbers().isShown()
                || column.numbers() == NumberStyle.LIKELY_COMMA && style == NumberStyle.COMMA;
        settled = agrees && marks.contains(style.name()) ? settled.withNumbers(style) : settled;
      }
    }

    Set<String> orders = get(key(ORDER, column));
    if (column.times().order() == DateOrder.OPEN && orders.size() == 1) {
      settled =
          settled.withTimes(column.times().withOrder(DateOrder.valueOf(orders.iterator().next())));
    }
    return settled;
  }
}
