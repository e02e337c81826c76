package bigcount.value.pattern;

import java.util.List;

/** A part of a parsed pattern. */
interface PatternNode {
  PatternNode EMPTY = new Sequence(List.of());

  /** The same meaning in the syntax of java.util.regex, with few groups since each costs time. */
  String java();

  /** One character; if {@code folded}, a lower-case ASCII letter that stands for both cases. */
  record Single(int point, boolean folded) implements PatternNode {
    boolean matches(int other) {
      return (folded ? other | 0x20 : other) == point;
    }

    @Override
    public String java() {
      String escape = CharacterSets.escape(point);
      return folded ? "(?i:" + escape + ")" : escape;
    }
  }

  /** Any one character of a set. */
  record AnyOf(String java) implements PatternNode {}

  /** Holds unless the next character matches a {@link Single} or an {@link AnyOf}. */
  record NotBefore(PatternNode character) implements PatternNode {
    @Override
    public String java() {
      return "(?!" + character.java() + ")";
    }
  }

  record Sequence(List<PatternNode> parts) implements PatternNode {
    @Override
    public String java() {
      StringBuilder joined = new StringBuilder();
      for (PatternNode part : parts) {
        joined.append(part instanceof Choice ? "(?:" + part.java() + ")" : part.java());
      }
      return joined.toString();
    }
  }

  record Choice(List<PatternNode> branches) implements PatternNode {
    @Override
    public String java() {
      return String.join("|", branches.stream().map(PatternNode::java).toList());
    }
  }

  record Repeat(PatternNode body, int min, int max, boolean lazy) implements PatternNode {
    static final int UNBOUNDED = Integer.MAX_VALUE;

    @Override
    public String java() {
      String counts = "{" + min + "," + (max == UNBOUNDED ? "" : max) + (lazy ? "}?" : "}");
      boolean unit = body instanceof Single || body instanceof AnyOf || body instanceof Group;
      return (unit ? body.java() : "(?:" + body.java() + ")") + counts;
    }
  }

  /** A capturing group, whose opening may give it a name. */
  record Group(int number, String opening, PatternNode body) implements PatternNode {
    @Override
    public String java() {
      return opening + body.java() + ")";
    }
  }

  /** What only backtracking can match, with a wider pattern that an automaton can try first. */
  record Backtracked(String java, PatternNode wider) implements PatternNode {}
}
