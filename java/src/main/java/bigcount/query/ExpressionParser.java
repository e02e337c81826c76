package bigcount.query;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.NumberParser;
import bigcount.query.Condition.Operator;
import bigcount.query.Expression.Constant;
import bigcount.query.Expression.Name;
import bigcount.query.Expression.Operation;
import bigcount.query.Expression.Sign;
import bigcount.value.key.FieldList;
import bigcount.value.pattern.BytePattern;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads one TEST or EXPR. Names and values may hold blanks and need no quotes, so there are no
 * tokens: each runs on until something follows that can only be the next part.
 */
public final class ExpressionParser {
  /** Comparisons, values, operands, nots and parentheses together. It bounds the nesting too. */
  static final int MOST_PARTS = 1000;

  /** Other languages' operators, which would silently become = or < and a strange value. */
  private static final List<String> FOREIGN_SIGNS =
      List.of("==", "=~", "<>", "=>", "=<", "!==", "~=");

  private static final String OPERATORS = "one of = != < <= > >= ~ !~ in";

  private final String option;
  private final String text;
  private final List<String> names;
  private boolean isTest;
  private int at;
  private int parts;

  /** The names are read as if they stood in double quotes. */
  public ExpressionParser(String option, String text, List<String> names) {
    this.option = option;
    this.text = text;
    this.names = names;
  }

  public Expression test() {
    isTest = true;
    return upTo("", "'and', 'or' or the end");
  }

  Expression formula(int start) {
    at = start;
    return upTo("", "one of + - * / between blanks");
  }

  /** Reads all parts up to a closing parenthesis or, if that is empty, to the end. */
  private Expression upTo(String close, String wanted) {
    Expression whole = operation(isTest ? Sign.OR.level : Sign.PLUS.level);
    if (close.isEmpty() ? at < text.length() : !text.startsWith(close, at)) {
      throw expected(at, wanted);
    }
    at += close.length();
    return whole;
  }

  private Expression operation(int level) {
    if (level == Sign.NOT.level || level > Sign.TIMES.level) {
      Expression term = term();
      at = skipBlanks(at);
      return term;
    }
    Expression left = operation(level + 1);
    for (Sign sign; (sign = signAt(at)) != null && sign.level == level; ) {
      at += sign.word.length();
      left = new Operation(sign, left, operation(level + 1));
    }
    return left;
  }

  private Expression term() {
    startPart();
    // A name may start with a word in parentheses, or be the word not.
    if (charAt(at) == '(' && (!isTest || closing(at) >= operatorAt(at))) {
      at++;
      return upTo(")", "a closing parenthesis");
    }
    boolean not = isWord("not", at) && (text.startsWith("not", at) || text.startsWith("NOT", at));
    if (isTest && not && skipBlanks(at + Sign.NOT.word.length()) < operatorAt(at)) {
      at += Sign.NOT.word.length();
      return new Operation(Sign.NOT, null, term());
    }
    if (!isTest && charAt(at) == '-') {
      at++;
      return new Operation(Sign.MINUS, new Constant(BigDecimal.ZERO), term());
    }
    return isTest ? comparison() : operand();
  }

  private void startPart() {
    at = skipBlanks(at);
    if (++parts > MOST_PARTS) {
      throw new Failure(option + " has or nests more than the limit of 1,000 parts");
    }
  }

  private Expression operand() {
    String word = takeUpTo(")", false).strip();
    ByteBuilder digits = new ByteBuilder(0).add(word);
    if (word.isEmpty()) {
      throw expected(at, "a field, a number or a parenthesis");
    } else if (new NumberParser().scan(digits.array(), 0, digits.size())) {
      return new Constant(new BigDecimal(word));
    }
    word =
        word.startsWith("${") && word.endsWith("}") ? word.substring(2, word.length() - 1) : word;
    String name = Field.of(word).name();
    boolean quotes = names.contains(name) && word.startsWith(name);
    return new Name(quotes ? '"' + name + '"' + word.substring(name.length()) : word);
  }

  private Expression comparison() {
    int start = at;
    int place = operatorAt(at);
    if (place == text.length()) {
      throw expected(start, "FIELD OP VALUE, where OP is " + OPERATORS + ",");
    }
    String field = text.substring(start, place).strip();
    Operator operator = signOfTest(place);
    if (operator == null) {
      return list(field, place);
    }
    for (String sign : FOREIGN_SIGNS) {
      if (text.startsWith(sign, place)) {
        String blanks = " (with blanks around it if VALUE starts with a sign)";
        throw expected(place, OPERATORS + blanks + ", not " + sign + ",");
      }
    }
    at = place + operator.sign.length();
    // In a test that stands alone, a parenthesis belongs to the value, and so do blanks unless
    // they set the operator off on both sides.
    String value = takeUpTo(parts == 1 ? "" : ")", operator.takesPattern());
    value = at < text.length() ? value.stripTrailing() : value;
    boolean spaced = text.charAt(place - 1) == ' ' || operator.orders();
    Condition test = new Condition(field, operator, spaced ? value.strip() : value);
    if (operator.takesPattern()) {
      // A bad pattern is refused before any work.
      new BytePattern(test.value(), false);
    }
    if (test.holdsSecondTest()) {
      String one =
          operator.takesPattern() ? "with its operators in brackets, as in [=]" : "in quotes";
      throw expected(start, "whole tests joined by 'and' or 'or', or one value " + one + ",");
    }
    return test;
  }

  private Expression list(String start, int in) {
    int notAt = start.length() - Sign.NOT.word.length() - 1;
    boolean not = start.regionMatches(true, notAt, " not", 0, start.length() - notAt);
    String field = not ? start.substring(0, notAt).strip() : start;
    List<String> values = new ArrayList<>();
    for (at = text.indexOf('(', in); charAt(at) != ')'; ) {
      at++;
      startPart();
      String value = takeUpTo(",)", false).strip();
      if (value.isEmpty() || ",)".indexOf(charAt(at)) < 0) {
        throw expected(at, value.isEmpty() ? "a value" : "a comma or a closing parenthesis");
      }
      values.add(value);
    }
    at++;
    Expression any = Expression.equalsAny(field, values);
    return not ? new Operation(Sign.NOT, null, any) : any;
  }

  /** A value or an operand. It ends outside its own parentheses, at a stop or at the next part. */
  private String takeUpTo(String stops, boolean pattern) {
    int start = at;
    int first = skipBlanks(at);
    at = isTest && charAt(first) == '\'' ? Math.max(at, text.indexOf('\'', first + 1)) : at;
    for (int depth = 0; at < text.length(); at = next(at)) {
      if (depth == 0 && (stops.indexOf(charAt(at)) >= 0 || joins(at))) {
        break;
      }
      depth += charAt(at) == '(' ? 1 : charAt(at) == ')' ? -1 : 0;
      if (pattern && (charAt(at) == '\\' || charAt(at) == '[')) {
        at = charAt(at) == '[' ? Math.max(at, text.indexOf(']', at + 2)) : at + 1;
      }
    }
    return text.substring(start, at);
  }

  /** Among the words and and or, only the last one before an operator joins two tests. */
  private boolean joins(int place) {
    if (signAt(place) == null || !isTest) {
      return signAt(place) != null;
    }
    int operator = operatorAt(place);
    int later = next(place);
    while (later < operator && signAt(later) == null && charAt(later) != '[') {
      later = next(later);
    }
    return later == operator && operator < text.length();
  }

  /** Where the next operator of a test starts, or the end. */
  private int operatorAt(int from) {
    int place = next(from);
    while (place < text.length() && signOfTest(place) == null && !startsList(place)) {
      place = next(place);
    }
    return place;
  }

  private Operator signOfTest(int place) {
    for (Operator operator : Operator.values()) {
      if (text.startsWith(operator.sign, place)) {
        return operator;
      }
    }
    return null;
  }

  /** Not so in a name, as in "Price in (USD)>5". */
  private boolean startsList(int place) {
    if (!isWord("in", place) || charAt(skipBlanks(place + 2)) != '(' || charAt(place - 1) > ' ') {
      return false;
    }
    int behind = skipBlanks(closing(skipBlanks(place + 2)));
    return behind == text.length() || charAt(behind) == ')' || signAt(behind) != null;
  }

  /** Null unless a sign that joins two parts stands there, behind a blank. */
  private Sign signAt(int place) {
    for (Sign sign : charAt(place - 1) > ' ' ? new Sign[0] : Sign.values()) {
      boolean fits = isTest ? sign.level < Sign.NOT.level : sign.level > Sign.NOT.level;
      if (fits && isWord(sign.word, place)) {
        return sign;
      }
    }
    return null;
  }

  private boolean isWord(String word, int place) {
    char behind = charAt(place + word.length());
    return text.regionMatches(true, place, word, 0, word.length())
        && (behind <= ' ' || isTest && behind == '(');
  }

  /** The place behind the parenthesis that closes one, or the end. */
  private int closing(int open) {
    int place = open + 1;
    for (int depth = 1; depth > 0 && place < text.length(); place = next(place)) {
      depth += charAt(place) == '(' ? 1 : charAt(place) == ')' ? -1 : 0;
    }
    return place;
  }

  /** The place behind a character, or behind the quoted text or the name that starts there. */
  private int next(int place) {
    int behind = text.startsWith("${", place) ? text.indexOf('}', place) + 1 : 0;
    if (charAt(place - 1) <= ' ' || "(,=<>~".indexOf(charAt(place - 1)) >= 0) {
      behind = charAt(place) == '"' ? FieldList.quotedEnd(text, place) : behind;
      for (String name : names) {
        boolean stands = text.regionMatches(true, place, name, 0, name.length());
        behind = stands && name.endsWith(")") ? Math.max(behind, place + name.length()) : behind;
      }
    }
    return Math.min(text.length(), Math.max(behind, place + 1));
  }

  private int skipBlanks(int from) {
    return text.length() - text.substring(from).stripLeading().length();
  }

  /** Outside the text there are blanks. */
  private char charAt(int place) {
    return place >= 0 && place < text.length() ? text.charAt(place) : ' ';
  }

  private Failure expected(int place, String what) {
    String where = place < text.length() ? "character " + (place + 1) : "the end";
    return new Failure(option + " '" + text + "': expected " + what + " at " + where);
  }
}
