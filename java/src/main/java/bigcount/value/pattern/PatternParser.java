package bigcount.value.pattern;

import bigcount.value.pattern.PatternNode.AnyOf;
import bigcount.value.pattern.PatternNode.Backtracked;
import bigcount.value.pattern.PatternNode.Choice;
import bigcount.value.pattern.PatternNode.Group;
import bigcount.value.pattern.PatternNode.NotBefore;
import bigcount.value.pattern.PatternNode.Repeat;
import bigcount.value.pattern.PatternNode.Sequence;
import bigcount.value.pattern.PatternNode.Single;
import java.util.ArrayList;
import java.util.List;

/** Reads the syntax of grep -E, with what java.util.regex adds to it. */
final class PatternParser {
  static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final String DIGITS = "0123456789";
  private static final int DEEPEST = 200;

  private final PatternCursor in;
  private final boolean extracting;

  /** The letters of the flags in force, such as the i of (?i). */
  private String flags = "";

  private int depth;

  /** The name of each group so far, and empty for one that has none. */
  private final List<String> groups = new ArrayList<>();

  /** Each line of a pattern numbers its groups anew. */
  private int groupsOfEarlierLines;

  private PatternParser(PatternCursor in, boolean extracting) {
    this.in = in;
    this.extracting = extracting;
  }

  /** The key is the group of the name, or with no name (null) the first, if there is one. */
  static ParsedPattern parse(String pattern, boolean extracting, String keyName) {
    PatternParser parser = new PatternParser(new PatternCursor(pattern, false), extracting);
    PatternNode root = parser.choice();
    if (parser.in.javaSyntax) {
      // What came before the first sign of Java's syntax may now read differently.
      parser = new PatternParser(new PatternCursor(pattern, true), extracting);
      root = parser.choice();
    } else if (parser.in.ambiguity != null) {
      throw parser.in.refusal(parser.in.ambiguity);
    }
    List<String> names = parser.groups;
    int key = keyName == null ? Math.min(1, names.size()) : names.indexOf(keyName) + 1;
    return new ParsedPattern(parser.in, root, key, names);
  }

  private PatternNode choice() {
    List<PatternNode> branches = new ArrayList<>();
    do {
      branches.add(sequence());
      groupsOfEarlierLines = in.sees("\n") ? groups.size() : groupsOfEarlierLines;
    } while (in.take("|") || in.take("\n"));
    return branches.size() == 1 ? branches.get(0) : new Choice(branches);
  }

  private PatternNode sequence() {
    List<PatternNode> parts = new ArrayList<>();
    for (skipComments(); in.peek(0) >= 0 && !in.sees(depth == 0 ? "|\n" : "|)"); ) {
      // As in grep, a quantifier with nothing before it repeats nothing.
      PatternNode part = quantified(in.sees("*+?") || seesInterval() ? PatternNode.EMPTY : atom());
      if (part != PatternNode.EMPTY) {
        parts.add(part);
      }
    }
    return parts.size() == 1 ? parts.get(0) : new Sequence(parts);
  }

  private void skipComments() {
    while (flags.contains("x") && in.sees(" \t\n\r\f\013#")) {
      int newline = in.sees("#") ? in.text.indexOf('\n', in.at) : in.at;
      in.at = newline < 0 ? in.text.length() : newline + 1;
    }
  }

  private boolean seesInterval() {
    int start = in.at;
    boolean found = in.take("{") && !in.takeRun(DIGITS + ",").isEmpty() && in.take("}");
    in.at = start;
    return found;
  }

  private PatternNode quantified(PatternNode atom) {
    PatternNode node = atom;
    int stacked = 0;
    for (skipComments(); in.sees("*+?") || seesInterval(); skipComments()) {
      checkDepth(depth + ++stacked);
      int mark = in.takeCodePoint();
      int min = mark == '{' ? count(0) : mark == '+' ? 1 : 0;
      int max = mark == '?' ? 1 : Repeat.UNBOUNDED;
      if (mark == '{') {
        max = in.take(",") ? count(Repeat.UNBOUNDED) : min;
        if (!in.take("}") || max < min) {
          throw in.malformed("Illegal repetition range");
        }
      }
      // To grep, the second mark of a+? or a++ is one more quantifier.
      boolean modified = (extracting || in.javaSyntax) && in.sees("?+");
      in.javaSyntax |= modified;
      Repeat repeat = new Repeat(node, min, max, modified && in.sees("?"));
      node = modified && in.takeCodePoint() == '+' ? possessive(repeat) : repeat;
    }
    return node;
  }

  private int count(int absent) {
    String digits = in.takeRun(DIGITS);
    if (digits.length() > 9) {
      throw in.refusal("the count " + digits + " is too big");
    }
    return digits.isEmpty() ? absent : Integer.parseInt(digits);
  }

  private void checkDepth(int reached) {
    if (reached > DEEPEST) {
      throw in.refusal("it nests more than " + DEEPEST + " deep");
    }
  }

  private PatternNode possessive(Repeat repeat) {
    PatternNode body = repeat.body();
    if (!(body instanceof Single || body instanceof AnyOf)) {
      return backtracked("(?>" + repeat.java() + ")", repeat);
    }
    PatternNode untilNoMore = new Sequence(List.of(repeat, new NotBefore(body)));
    return repeat.max() == Repeat.UNBOUNDED
        ? untilNoMore
        : new Choice(List.of(new Repeat(body, repeat.max(), repeat.max(), false), untilNoMore));
  }

  private PatternNode backtracked(String java, PatternNode wider) {
    in.backtracks = true;
    return new Backtracked(java, wider);
  }

  private PatternNode atom() {
    int point = in.takeCodePoint();
    return switch (point) {
      case '(' -> group();
      case '[' -> anyOf(new BracketParser(in, in.at, flags.contains("x")).parse());
      case '.' -> anyOf(flags.contains("s") ? CharacterSets.ANY : "[^\\n]");
      case '^' -> flags.contains("m") ? Boundary.LINE_START : Boundary.START;
      case '$' -> flags.contains("m") ? Boundary.LINE_END : Boundary.END;
      case '\\' -> escape();
      default -> single(point);
    };
  }

  private PatternNode single(int point) {
    if (flags.contains("i") && flags.contains("u")) {
      return anyOf(CharacterSets.escape(point));
    }
    boolean folded = flags.contains("i") && LETTERS.indexOf(point) >= 0;
    return new Single(folded ? point | 0x20 : point, folded);
  }

  /** In grep no set holds a byte that is not UTF-8, but an extracted key must not end at one. */
  private PatternNode anyOf(String set) {
    boolean takesStray = extracting || in.javaSyntax;
    return new AnyOf(flagged(takesStray ? set : "[" + set + "&&[^" + CharacterSets.STRAY + "]]"));
  }

  private String flagged(String java) {
    return flags.isEmpty() ? java : "(?" + flags + ":" + java + ")";
  }

  private PatternNode group() {
    int start = in.at - 1;
    String outerFlags = flags;
    if (!in.take("?")) {
      return capturingGroup("", outerFlags);
    }
    in.javaSyntax = true;
    if (in.take("=") || in.take("!") || in.take("<=") || in.take("<!") || in.take(">")) {
      String opening = in.text.substring(start, in.at);
      PatternNode body = groupBody(outerFlags);
      return backtracked(
          opening + body.java() + ")", opening.endsWith(">") ? body : PatternNode.EMPTY);
    }
    String name = in.take("<") || in.take("P<") ? in.takeRun(LETTERS + DIGITS + "_") : "";
    if (!name.isEmpty() && in.take(">")) {
      return capturingGroup(name, outerFlags);
    }
    in.at = start + 2;
    flags += in.takeRun("idmsuxU").replace("U", "Uu");
    for (char flag : (in.take("-") ? in.takeRun("idmsuxU") : "").toCharArray()) {
      flags = flags.replace(String.valueOf(flag), "");
    }
    if (in.take(")")) {
      return PatternNode.EMPTY;
    }
    if (!in.take(":")) {
      throw in.malformed("Unknown kind of group");
    }
    return groupBody(outerFlags);
  }

  private PatternNode capturingGroup(String name, String outerFlags) {
    groups.add(name);
    // Java takes no underscore in a name, which then serves only to capture.
    String opening = name.isEmpty() || name.contains("_") ? "(" : "(?<" + name + ">";
    return new Group(groups.size(), opening, groupBody(outerFlags));
  }

  private PatternNode groupBody(String outerFlags) {
    checkDepth(++depth);
    PatternNode body = choice();
    if (!in.take(")")) {
      throw in.malformed("Unclosed group");
    }
    depth--;
    flags = outerFlags;
    return body;
  }

  private PatternNode escape() {
    if (in.peek(0) < 0) {
      throw in.malformed("Trailing backslash");
    }
    if (in.sees("123456789")) {
      return backReference();
    }
    if (in.sees("AzZGtnrfaedDhHvVpPNxuc0RXk") || in.text.startsWith("b{g}", in.at)) {
      in.javaSyntax = true;
      return javaEscape();
    }
    int point = in.takeCodePoint();
    return switch (point) {
      case 'w', 'W', 's', 'S' -> anyOf(CharacterSets.shorthand(point));
      case 'b' -> Boundary.WORD_EDGE;
      case 'B' -> Boundary.NO_WORD_EDGE;
      case '<' -> Boundary.WORD_START;
      case '>' -> Boundary.WORD_END;
      case '`' -> in.javaSyntax ? single(point) : Boundary.START;
      case '\'' -> in.javaSyntax ? single(point) : Boundary.END;
      default -> single(point);
    };
  }

  private PatternNode backReference() {
    int number = in.takeCodePoint() - '0' + groupsOfEarlierLines;
    while (in.javaSyntax && in.sees(DIGITS) && number * 10 + in.peek(0) - '0' <= groups.size()) {
      number = number * 10 + in.takeCodePoint() - '0';
    }
    if (number > groups.size()) {
      throw in.refusal("a back-reference has no group before it");
    }
    return anyText("\\" + number);
  }

  private PatternNode anyText(String java) {
    PatternNode wider = new Repeat(new AnyOf(CharacterSets.ANY), 0, Repeat.UNBOUNDED, false);
    return backtracked("(?" + flags + ":" + java + ")", wider);
  }

  private PatternNode javaEscape() {
    int letter = in.takeCodePoint();
    return switch (letter) {
      case 'A', 'G' -> Boundary.START;
      case 'z', 'Z' -> Boundary.END;
      case 't', 'n', 'r', 'f', 'a', 'e' ->
          single("\t\n\r\f\007\033".charAt("tnrfae".indexOf(letter)));
      case 'R' ->
          new Choice(List.of(new Sequence(List.of(single('\r'), single('\n'))), anyOf("\\v")));
      case 'X' -> anyText("\\X");
      case 'b' -> anyText("\\b" + in.takeThrough('}'));
      case 'k' -> anyText("\\k" + in.takeThrough('>'));
      default -> anyOf(checked("\\" + (char) letter + argument(letter)));
    };
  }

  /** Takes what follows the letter in \x41, \p{Lu} and the like. */
  private String argument(int letter) {
    if ("xpPN".indexOf(letter) >= 0 && in.sees("{")) {
      return in.takeThrough('}');
    }
    int start = in.at;
    int length =
        switch (letter) {
          case 'p', 'P', 'c' -> 1;
          case 'x' -> 2;
          case 'u' -> in.text.substring(start).matches("(?is)d[89ab]..\\\\ud[c-f].*") ? 10 : 4;
          case '0' -> Math.min(in.sees("0123") ? 3 : 2, in.takeRun("01234567").length());
          default -> 0;
        };
    in.at = Math.min(start + length, in.text.length());
    return in.text.substring(start, in.at);
  }

  private String checked(String java) {
    String fault = CharacterSets.fault(flagged(java));
    if (fault != null) {
      throw in.malformed(fault);
    }
    return java;
  }
}
