package bigcount.query;

import static org.junit.jupiter.api.Assertions.assertEquals;

import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.lang3.ArrayUtils;

/** Random formulas and tests, against BigDecimal and Java's own logic. */
class ExpressionTest {
  private static final List<String> NUMBERS = List.of("a", "Unit price", "c-d");
  private static final String[] WORDS = {"z", "Trinidad and Tobago", "now or never", "(y)"};

  private record Row(String id, String word, Map<String, BigDecimal> numbers) {}

  /** Some text, how closely its outer sign binds, and what it gives for a row. */
  private record Tree<T>(String text, int level, Function<Row, T> value) {
    String within(int needed) {
      return level < needed ? "(" + text + ")" : text;
    }
  }

  private Choices luck;

  /** Each has digits of its own kind: few, about as many as a double or a long has, or more. */
  private BigDecimal number(int kind) {
    int digits = List.of(1, 4, 9, 16, 18, 25).get(luck.oneIn(10) ? luck.below(6) : kind);
    BigDecimal size = new BigDecimal(luck.digits(digits)).movePointLeft(luck.below(digits + 2));
    return luck.oneIn(3) ? size.negate() : size;
  }

  private List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    int kind = luck.below(4);
    for (int count = 1 + luck.size(1500); rows.size() < count; ) {
      Map<String, BigDecimal> numbers = new HashMap<>();
      NUMBERS.forEach(name -> numbers.put(name, luck.oneIn(10) ? null : number(kind)));
      rows.add(new Row("r%05d".formatted(rows.size()), luck.pick(WORDS), numbers));
    }
    return rows;
  }

  private String ask(List<Row> rows, String command, String... options) {
    List<String> lines = new ArrayList<>(List.of("id,word," + String.join(",", NUMBERS)));
    for (Row row : rows) {
      StringBuilder line = new StringBuilder(row.id + "," + row.word);
      for (String name : NUMBERS) {
        BigDecimal number = row.numbers.get(name);
        line.append(',').append(number == null ? luck.pick("", "NA") : number.toPlainString());
      }
      lines.add(line.toString());
    }
    try (InProcess bigcount = new InProcess()) {
      List<String> words = new ArrayList<>(List.of(options));
      words.add(bigcount.writeLines("table.csv", lines));
      String cut = " --chunk-size " + (1 + String.join("", lines).length() / luck.size(4));
      return bigcount.output(command + " --decimal ." + cut, words.toArray(new String[0]));
    }
  }

  /** The fewest digits that read back as the double that is nearest to the quotient. */
  private static BigDecimal quotient(BigDecimal one, BigDecimal other) {
    double nearest = Double.parseDouble(one.divide(other, new MathContext(900)).toString());
    for (int digits = 1; ; digits++) {
      BigDecimal rounded =
          new BigDecimal(nearest).round(new MathContext(digits, RoundingMode.HALF_EVEN));
      if (Double.parseDouble(rounded.toString()) == nearest) {
        return rounded;
      }
    }
  }

  private static BigDecimal apply(String sign, BigDecimal one, BigDecimal other) {
    if (one == null || other == null) {
      return null;
    }
    return switch (sign) {
      case "+" -> one.add(other);
      case "-" -> one.subtract(other);
      case "*" -> one.multiply(other);
      default -> other.signum() == 0 ? null : quotient(one, other);
    };
  }

  /** A field's name is put into the form, which may make it an aggregate. */
  private Tree<BigDecimal> formula(int depth, String form) {
    if (depth == 0 || luck.oneIn(4)) {
      String name = NUMBERS.get(luck.below(NUMBERS.size()));
      BigDecimal constant = number(0);
      return luck.oneIn(4)
          ? new Tree<>(constant.toPlainString(), 3, row -> constant)
          : new Tree<>(form.formatted(name), 3, row -> row.numbers.get(name));
    }
    String sign = luck.pick("+", "-", "*", "/");
    int level = "+-".contains(sign) ? 1 : 2;
    Tree<BigDecimal> left = formula(depth - 1, form);
    Tree<BigDecimal> right = formula(depth - 1, form);
    return new Tree<>(
        left.within(level) + " " + sign + " " + right.within(level + 1),
        level,
        row -> apply(sign, left.value.apply(row), right.value.apply(row)));
  }

  private Tree<Boolean> comparison(Tree<BigDecimal> made) {
    String word = luck.pick(WORDS);
    if (luck.oneIn(4)) {
      String other = luck.pick(WORDS);
      return luck.oneIn(2)
          ? new Tree<>("word=" + word, 3, row -> row.word.equals(word))
          : new Tree<>(
              "word in (" + word + ", \"" + other + "\")",
              3,
              row -> row.word.equals(word) || row.word.equals(other));
    }
    String sign = luck.pick("<", "<=", "=", "!=", ">=", ">");
    Tree<BigDecimal> right = luck.oneIn(5) ? new Tree<>("x", 3, made.value) : formula(0, "${%s}");
    String name = luck.pick("a", "Unit price", "x");
    return new Tree<>(
        name + luck.pick(sign, " " + sign + " ") + right.text,
        3,
        row -> {
          BigDecimal one = name.equals("x") ? made.value.apply(row) : row.numbers.get(name);
          BigDecimal other = right.value.apply(row);
          if (one == null || other == null) {
            return false;
          }
          String order = "<=>".substring(one.compareTo(other) + 1, one.compareTo(other) + 2);
          return sign.equals("!=") ? !order.equals("=") : sign.contains(order);
        });
  }

  private Tree<Boolean> test(int depth, Tree<BigDecimal> made) {
    if (depth == 0 || luck.oneIn(5)) {
      return comparison(made);
    }
    Tree<Boolean> left = test(depth - 1, made);
    Tree<Boolean> right = test(depth - 1, made);
    return switch (luck.below(3)) {
      case 0 -> new Tree<>("not " + left.within(3), 3, row -> !left.value.apply(row));
      case 1 ->
          new Tree<>(
              left.within(2) + " and " + right.within(2),
              2,
              row -> left.value.apply(row) && right.value.apply(row));
      default ->
          new Tree<>(
              left.text + luck.pick(" or ", " OR ") + right.within(1 + luck.below(4)),
              1,
              row -> left.value.apply(row) || right.value.apply(row));
    };
  }

  private static String plain(BigDecimal number) {
    return number == null ? "" : number.stripTrailingZeros().toPlainString();
  }

  @Property(tries = 40)
  void formulasAreExact(@ForAll long seed) {
    luck = new Choices(seed);
    List<Row> rows = rows();
    Tree<BigDecimal> first = formula(2, "%s");
    Tree<BigDecimal> second = formula(2, "%s");
    String sign = luck.pick("+", "-", "*", "/");
    StringBuilder expected = new StringBuilder("id\tfirst(x)\tsum(y)\n");
    for (Row row : rows) {
      BigDecimal x = first.value.apply(row);
      expected.append(
          row.id + "\t" + plain(x) + "\t" + plain(apply(sign, x, second.value.apply(row))) + "\n");
    }
    String y = "y=x " + sign + " " + second.within(3);
    String out =
        ask(rows, "group --by id --first x --sum y", "--let", "x=" + first.text, "--let", y);
    Plain.assertSameText(expected.toString(), out, first.text + "; " + y);
  }

  @Property(tries = 40)
  void aTestMeansTheSameEverywhere(@ForAll long seed) {
    luck = new Choices(seed);
    List<Row> rows = rows();
    Tree<BigDecimal> made = formula(1, "%s");
    Tree<Boolean> test = test(3, made);
    List<String> ids = rows.stream().filter(test.value::apply).map(Row::id).toList();
    // A --let that nothing names is refused.
    boolean namesLet = test.text.matches("(?s).*\\bx\\b.*");
    String[] let = namesLet ? new String[] {"--let", "x=" + made.text} : new String[0];
    String kept = ask(rows, "uniq -f id", ArrayUtils.addAll(let, "--where", test.text));
    Plain.assertSameText(Plain.lines(ids.stream()), kept, test.text + "; " + made.text);
    String counted = ask(rows, "group", ArrayUtils.addAll(let, "--count-if", test.text));
    assertEquals("" + ids.size(), counted.split("\n")[1], test.text + "; " + made.text);
  }

  /** Each row is a group of its own, so its sums are its values. */
  @Property(tries = 20)
  void aggregatesGoThroughTheSameFormulasAndTests(@ForAll long seed) {
    luck = new Choices(seed);
    List<Row> rows = rows();
    Tree<BigDecimal> made = formula(2, "sum(%s)");
    Tree<Boolean> test = test(2, made);
    List<String> options = new ArrayList<>(List.of("--having", test.text));
    options.addAll(List.of("--let", "x=" + made.within(2) + " * count()"));
    for (String name : NUMBERS) {
      options.addAll(List.of("--let", name + "=sum(" + name + ")"));
    }
    StringBuilder expected = new StringBuilder("id\tword\tx\t" + String.join("\t", NUMBERS) + "\n");
    for (Row row : rows.stream().filter(test.value::apply).toList()) {
      expected.append(row.id + "\t" + row.word + "\t" + plain(made.value.apply(row)));
      NUMBERS.forEach(name -> expected.append("\t" + plain(row.numbers.get(name))));
      expected.append("\n");
    }
    String out = ask(rows, "group --by id,word", options.toArray(new String[0]));
    Plain.assertSameText(expected.toString(), out, options.toString());
  }
}
