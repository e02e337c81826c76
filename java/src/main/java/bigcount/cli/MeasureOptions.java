package bigcount.cli;

import bigcount.base.Decimals;
import bigcount.base.Failure;
import bigcount.cli.Arguments.Given;
import bigcount.engine.group.States;
import bigcount.query.Captures;
import bigcount.query.Condition;
import bigcount.query.Field;
import bigcount.query.Measure;
import bigcount.query.step.Steps;
import bigcount.value.key.FieldList;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads the options that add columns to group's table. */
record MeasureOptions(Arguments arguments) {
  private static final BigDecimal HALF = BigDecimal.valueOf(5, 1);

  /** In the order in which they were typed; a count if there are none. */
  static List<Measure> read(Arguments arguments) {
    List<Measure> measures = new ArrayList<>();
    for (Given option : arguments.options()) {
      if (option.flag() == Flag.QUANTILE) {
        new MeasureOptions(arguments).addQuantiles(option.value(), measures);
      } else if (option.flag().group == Flag.Group.AGGREGATE) {
        measures.add(new MeasureOptions(arguments).measure(option.flag(), option.value()));
      }
    }
    if (fieldsOf(measures, true) > States.MOST_LISTS
        || fieldsOf(measures, false) > States.MOST_LISTS) {
      throw arguments.usage(
          "at most "
              + States.MOST_LISTS
              + " fields can have quantiles, and as many --distinct or --mode");
    }
    return measures.isEmpty() ? List.of(Measure.ofKeys(Measure.Kind.COUNT)) : measures;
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
    String word = flag == Flag.COUNT_IF ? "count" : flag.longName;
    return switch (flag) {
      case COUNT -> Measure.ofKeys(Measure.Kind.COUNT);
      case COUNT_IF, SHARE ->
          new Measure(
              Measure.Kind.valueOf(flag.name()),
              word + "(" + text + ")",
              null,
              null,
              test(arguments, flag, text));
      case MEDIAN -> ofField(flag, Measure.Kind.QUANTILE, word, text, HALF);

      default ->
          ofField(flag, Measure.Kind.valueOf(word.toUpperCase(Locale.ROOT)), word, text, null);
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

  private void addQuantiles(String text, List<Measure> measures) {
    int colon = text.indexOf(':');
    if (colon < 0) {
      throw arguments.usage(
          "--quantile takes a fraction and a field, as in 0.99:duration, not '" + text + "'");
    }
    for (String fraction : text.substring(0, colon).split(",", -1)) {
      BigDecimal quantile = arguments.fraction(Flag.QUANTILE, fraction);
      String word = "p" + Decimals.plain(quantile.movePointRight(2));
      measures.add(
          ofField(Flag.QUANTILE, Measure.Kind.QUANTILE, word, text.substring(colon + 1), quantile));
    }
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
