package bigcount.cli;

import bigcount.base.Decimals;
import bigcount.base.Failure;
import bigcount.engine.group.States;
import bigcount.query.Captures;
import bigcount.query.Condition;
import bigcount.query.Field;
import bigcount.query.Measure;
import bigcount.query.step.Steps;
import bigcount.value.key.FieldList;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads the options that add columns to group's table. */
final class MeasureOptions {
  private static final BigDecimal HALF = BigDecimal.valueOf(5, 1);

  private final Arguments arguments;

  private MeasureOptions(Arguments arguments) {
    this.arguments = arguments;
  }

  /** In the order in which they were typed; a count if there are none. */
  static List<Measure> read(Arguments arguments) {
    MeasureOptions options = new MeasureOptions(arguments);
    List<Flag> flags = arguments.inOrder(Flag.Group.AGGREGATE);
    List<Measure> measures = new ArrayList<>();
    for (int index = 0; index < flags.size(); index++) {
      Flag flag = flags.get(index);
      int earlier = Collections.frequency(flags.subList(0, index), flag);
      measures.add(
          options.measure(flag, flag.argument == null ? null : arguments.all(flag).get(earlier)));
    }
    if (fieldsOf(measures, true) > States.MOST_LISTS
        || fieldsOf(measures, false) > States.MOST_LISTS) {
      throw arguments.usage(
          "at most "
              + States.MOST_LISTS
              + " fields can have quantiles, and as many --distinct or --mode");
    }
    return measures.isEmpty() ? List.of(options.measure(Flag.COUNT, null)) : measures;
  }

  /** How many fields have quantiles, or else are tallied. */
  private static int fieldsOf(List<Measure> measures, boolean quantiles) {
    Set<String> fields = new HashSet<>();
    for (Measure measure : measures) {
      if (quantiles ? measure.quantile() != null : measure.kind().tallies()) {
        fields.add(measure.field());
      }
    }
    return fields.size();
  }

  private Measure measure(Flag flag, String text) {
    return switch (flag) {
      case COUNT -> new Measure(Measure.Kind.COUNT, "count", null, null, null);
      case COUNT_IF ->
          new Measure(
              Measure.Kind.COUNT_IF,
              "count(" + text + ")",
              null,
              null,
              test(arguments, flag, text));
      case SHARE ->
          new Measure(
              Measure.Kind.SHARE, "share(" + text + ")", null, null, test(arguments, flag, text));
      case MEDIAN -> ofField(flag, Measure.Kind.QUANTILE, "median", text, HALF);
      case QUANTILE -> quantile(text);
      default ->
          ofField(
              flag,
              Measure.Kind.valueOf(flag.longName.toUpperCase(Locale.ROOT)),
              flag.longName,
              text,
              null);
    };
  }

  /** A test as --where has them, with messages that name this option instead. */
  static Condition test(Arguments arguments, Flag flag, String text) {
    try {
      return KeyOptions.condition(arguments, text);
    } catch (Failure malformed) {
      throw new Failure(
          malformed.getMessage().replaceFirst(Flag.WHERE.longForm(), flag.longForm()));
    }
  }

  private Measure quantile(String text) {
    int colon = text.indexOf(':');
    if (colon < 0) {
      throw arguments.usage(
          "--quantile takes a fraction and a field, as in 0.99:duration, not '" + text + "'");
    }
    BigDecimal quantile = arguments.fraction(Flag.QUANTILE, text.substring(0, colon));
    String word = "p" + Decimals.plain(quantile.movePointRight(2));
    return ofField(Flag.QUANTILE, Measure.Kind.QUANTILE, word, text.substring(colon + 1), quantile);
  }

  private Measure ofField(
      Flag flag, Measure.Kind kind, String word, String text, BigDecimal quantile) {
    List<String> fields = FieldList.split(text);
    if (fields.size() > 1) {
      throw arguments.usage(
          flag.longForm()
              + " takes one field; repeat it for each, or put a name with a comma in double quotes");
    }
    Field field = Captures.parse(arguments.all(Flag.CAPTURE)).resolve(fields.get(0));
    if (!kind.tallies() && Steps.findItems(field.steps())) {
      throw arguments.usage(
          flag.longForm()
              + " needs one value for each record, but :each and :words give many; they work in --by, --distinct, --mode and tests");
    }
    return new Measure(kind, word + "(" + field.label() + ")", field.typed(), quantile, null);
  }
}
