package bigcount.cli;

import bigcount.base.Decimals;
import bigcount.cli.Arguments.Given;
import bigcount.engine.group.States;
import bigcount.query.Expression;
import bigcount.query.ExpressionParser;
import bigcount.query.Field;
import bigcount.query.Let;
import bigcount.query.MadeFields;
import bigcount.query.Measure;
import bigcount.query.Measure.Kind;
import bigcount.query.step.Steps;
import bigcount.value.key.FieldList;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the options that make fields, and those that add columns to group's table. */
final class MeasureOptions {

  /** An aggregate in a formula, which is written as the name of its column. */
  private static final String CALL =
      "(?is)(count|sum|mean|stddev|median|min|max|distinct|mode|first|last|share|p100|p\\d\\d?(\\.\\d{1,50})?)\\(.*\\)";

  final MadeFields made;

  /** The aggregates that formulas need. They come behind the columns. */
  final List<Measure> hidden = new ArrayList<>();

  private final Arguments arguments;

  /** Each --let that adds a column, by its name, since it holds an aggregate or such a column. */
  private final Map<String, Let> formulas = new HashMap<>();

  MeasureOptions(Arguments arguments) {
    this.arguments = arguments;
    List<Let> ofRecords = new ArrayList<>();
    for (Let let : Let.parse(arguments.all(Flag.LET))) {
      if (arguments.command() == CommandSpec.GROUP
          && let.operands().stream()
              .anyMatch(one -> one.matches(CALL) || formulas.containsKey(one))) {
        formulas.put(let.name(), let);
      } else {
        ofRecords.add(let);
        refuseIfUnused(let);
      }
    }
    made = MadeFields.of(arguments.all(Flag.CAPTURE), ofRecords);
  }

  /** Whoever makes a field and names it nowhere expects to see it in the answer. */
  private void refuseIfUnused(Let let) {
    Pattern use = Pattern.compile("(?<!\\w)" + Pattern.quote(let.name()) + "(?!\\w)");
    for (Given option : arguments.options()) {
      String value = option.value().strip();
      if (option.flag() == Flag.EXPLAIN
          || use.matcher(value).find() && !value.equals(let.typed())) {
        return;
      }
    }
    String column =
        arguments.command() == CommandSpec.GROUP
            ? "; a column needs an aggregate, such as sum(F) or count()"
            : "";
    throw arguments.usage(
        "--let makes the field " + let.name() + ", but no option names it" + column);
  }

  /** In the order in which they were typed, or else a count; and then the hidden ones. */
  List<Measure> read() {
    List<Measure> measures = new ArrayList<>();
    for (Given option : arguments.options()) {
      Let let =
          option.flag() == Flag.LET ? formulas.get(option.value().split("=")[0].strip()) : null;
      if (let != null) {
        measures.add(new Measure(Kind.FORMULA, let.name(), null, null, let.formula()));
        for (String call : let.operands()) {
          if (call.matches(CALL)) {
            String[] parts = call.substring(0, call.length() - 1).split("\\(", 2);
            hidden.add(measure(parts[0].toLowerCase(Locale.ROOT), parts[1].strip(), call));
          }
        }
      } else if (option.flag() == Flag.QUANTILE) {
        addQuantiles(option.value(), measures);
      } else if (option.flag().group == Flag.Group.AGGREGATE) {
        measures.add(measure(option.flag().longName, option.value(), null));
      }
    }
    measures.addAll(hidden);
    if (Math.max(fieldsOf(measures, true), fieldsOf(measures, false)) > States.MOST_LISTS) {
      String most = "at most " + States.MOST_LISTS + " fields";
      throw arguments.usage(most + " can have quantiles, and as many --distinct or --mode");
    }
    return measures.isEmpty() ? List.of(Measure.ofKeys(Kind.COUNT)) : measures;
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

  private void addQuantiles(String text, List<Measure> measures) {
    int colon = text.indexOf(':');
    if (colon < 0) {
      throw arguments.usage(
          "--quantile takes a fraction and a field, as in 0.99:duration, not '" + text + "'");
    }
    for (String fraction : text.substring(0, colon).split(",", -1)) {
      BigDecimal quantile = arguments.fraction(Flag.QUANTILE, fraction);
      String word = "p" + Decimals.plain(quantile.movePointRight(2));
      measures.add(measure(word, text.substring(colon + 1), null));
    }
  }

  /** The word is an option's or a column's. With no name, the measure gets that of its column. */
  private Measure measure(String word, String text, String name) {
    if (word.equals("count") && text.isEmpty()) {
      return new Measure(Kind.COUNT, name == null ? word : name, null, null, null);
    } else if (word.startsWith("count") || word.equals("share")) {
      Expression test = new ExpressionParser("--" + word, text, List.of()).test();
      String column = name == null ? word.replace("-if", "") + "(" + text + ")" : name;
      return new Measure(
          word.equals("share") ? Kind.SHARE : Kind.COUNT_IF, column, null, null, test);
    }
    String percent = word.equals("median") ? "50" : word.startsWith("p") ? word.substring(1) : null;
    Kind kind = percent == null ? Kind.valueOf(word.toUpperCase(Locale.ROOT)) : Kind.QUANTILE;
    String option = word.startsWith("p") ? Flag.QUANTILE.longForm() : "--" + word;
    Field field = made.resolve(text.strip());
    if (FieldList.split(text).size() > 1) {
      throw arguments.usage(
          option
              + " takes one field; repeat it for each, or put a name with a comma in double quotes");
    } else if (!kind.tallies() && Steps.findItems(field.steps())) {
      throw arguments.usage(
          option
              + " needs one value for each record, but :each and :words give many; they work in --by, --distinct, --mode and tests");
    }
    BigDecimal quantile = percent == null ? null : new BigDecimal(percent).movePointLeft(2);
    String column = name == null ? word + "(" + field.label() + ")" : name;
    return new Measure(kind, column, field.typed(), quantile, null);
  }
}
