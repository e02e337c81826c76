package bigcount.value.pattern;

import bigcount.value.pattern.PatternNode.Backtracked;
import bigcount.value.pattern.PatternNode.Choice;
import bigcount.value.pattern.PatternNode.Group;
import bigcount.value.pattern.PatternNode.NotBefore;
import bigcount.value.pattern.PatternNode.Repeat;
import bigcount.value.pattern.PatternNode.Sequence;
import bigcount.value.pattern.PatternNode.Single;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A pattern as a nondeterministic automaton, by Thompson's construction. */
final class Program {
  /** Of nodes and instructions together. Bounds the cost of counts such as (a{1000}){1000}. */
  private static final int MOST_PARTS = 300_000;

  private static final int FEW_BRANCHES = 8;

  /** Bounds the recursion over branches that begin alike. */
  private static final int LONGEST_SHARED = 200;

  enum Operation {
    ACCEPT,
    /** Takes a character; the argument is its number in the alphabet. */
    TAKE,
    NOT_BEFORE,
    /** The argument is the ordinal of a {@link Boundary}. */
    BOUNDARY,
    /** Goes on at {@code next}, and with lower priority at the argument. */
    FORK,
    /** Passes the start or the end of the key's group; the argument is that bit of an origin. */
    MARK
  }

  record Instruction(Operation operation, int next, int argument) {}

  final List<Instruction> instructions = new ArrayList<>();

  final Alphabet alphabet = new Alphabet();

  final int entry;

  private final ParsedPattern pattern;
  private final boolean keepsOrder;
  private int parts;

  /** The order of branches matters only to where a match and its groups lie. */
  Program(ParsedPattern pattern, boolean keepsOrder) {
    this.keepsOrder = keepsOrder;
    this.pattern = pattern;
    entry = compile(pattern.root(), add(Operation.ACCEPT, 0, 0));
  }

  /** Whether every match begins at the start of the line. */
  static boolean isAnchored(PatternNode node) {
    if (node instanceof Choice choice) {
      boolean all = true;
      for (PatternNode branch : choice.branches()) {
        all &= isAnchored(branch);
      }
      return all;
    }
    if (node instanceof Sequence sequence) {
      return !sequence.parts().isEmpty() && isAnchored(sequence.parts().get(0));
    }
    return node instanceof Group group ? isAnchored(group.body()) : node == Boundary.START;
  }

  private int add(Operation operation, int next, int argument) {
    instructions.add(new Instruction(operation, next, argument));
    return instructions.size() - 1;
  }

  /** Adds instructions that match the node and go on at {@code next}, and returns the first. */
  private int compile(PatternNode node, int next) {
    if (++parts + instructions.size() > MOST_PARTS) {
      throw pattern.source().refusal("it is too big once its counts are written out");
    }
    if (node instanceof Sequence sequence) {
      int first = next;
      for (int index = sequence.parts().size() - 1; index >= 0; index--) {
        first = compile(sequence.parts().get(index), first);
      }
      return first;
    } else if (node instanceof Choice choice) {
      List<PatternNode> branches = shareBeginnings(choice.branches());
      int first = compile(branches.get(branches.size() - 1), next);
      for (int index = branches.size() - 2; index >= 0; index--) {
        first = add(Operation.FORK, compile(branches.get(index), next), first);
      }
      return first;
    } else if (node instanceof Repeat repeat) {
      return repeat(repeat, next);
    } else if (node instanceof Group group && group.number() == pattern.keyGroup()) {
      int body = compile(group.body(), add(Operation.MARK, next, Simulation.CLOSED_KEY));
      return add(Operation.MARK, body, Simulation.OPENED_KEY);
    } else if (node instanceof Group group) {
      return compile(group.body(), next);
    } else if (node instanceof Boundary boundary) {
      alphabet.testsSides |= boundary != Boundary.START && boundary != Boundary.END;
      return add(Operation.BOUNDARY, next, boundary.ordinal());
    } else if (node instanceof NotBefore test) {
      return add(Operation.NOT_BEFORE, next, alphabet.add(test.character()));
    } else if (node instanceof Backtracked part) {
      return compile(part.wider(), next);
    }
    return add(Operation.TAKE, next, alphabet.add(node));
  }

  /**
   * Turns ab|ac|d into a(b|c)|d, so that a step through a list of thousands of words tries only a
   * few. It changes the order of the branches.
   */
  private List<PatternNode> shareBeginnings(List<PatternNode> branches) {
    if (keepsOrder || branches.size() <= FEW_BRANCHES) {
      return branches;
    }
    List<PatternNode> shared = new ArrayList<>();
    Map<String, List<PatternNode>> restsByFirst = new HashMap<>();
    for (PatternNode branch : branches) {
      List<PatternNode> parts = branch instanceof Sequence all ? all.parts() : List.of();
      if (parts.size() < 2 || parts.size() > LONGEST_SHARED || !(parts.get(0) instanceof Single)) {
        shared.add(branch);
        continue;
      }
      List<PatternNode> rests = new ArrayList<>();
      if (restsByFirst.putIfAbsent(parts.get(0).java(), rests) == null) {
        shared.add(new Sequence(List.of(parts.get(0), new Choice(rests))));
      }
      restsByFirst.get(parts.get(0).java()).add(new Sequence(parts.subList(1, parts.size())));
    }
    return shared;
  }

  private int repeat(Repeat repeat, int next) {
    int first = next;
    int copies = repeat.min();
    if (repeat.max() == Repeat.UNBOUNDED) {
      int loop = add(Operation.FORK, 0, 0);
      first = compile(repeat.body(), loop);
      int again = fork(repeat, first, next);
      instructions.set(loop, instructions.get(again));
      first = copies-- > 0 ? first : again;
    } else {
      for (int count = repeat.min(); count < repeat.max(); count++) {
        first = fork(repeat, compile(repeat.body(), first), next);
      }
    }
    for (; copies > 0; copies--) {
      first = compile(repeat.body(), first);
    }
    return first;
  }

  private int fork(Repeat repeat, int more, int done) {
    return add(Operation.FORK, repeat.lazy() ? done : more, repeat.lazy() ? more : done);
  }
}
