package bigcount.value.pattern;

import bigcount.value.pattern.Boundary.Side;
import bigcount.value.pattern.PatternNode.Single;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Gives one column of an automaton's table to all characters that a program cannot tell apart. Each
 * is looked at when it first occurs, so a set as big as [[:alpha:]] costs no more than [a-z].
 */
final class Alphabet {
  /** The column of a byte that is not ASCII, or has not been looked at. */
  static final int UNKNOWN = 0;

  static final int END_OF_LINE = 1;

  /** Each byte's column. */
  final char[] byteColumns = new char[256];

  /** Each code point's column, in pages of 256. */
  private final char[][] pages = new char[(Character.MAX_CODE_POINT >> 8) + 1][];

  /** Whether it matters which characters are letters or newlines. */
  boolean testsSides;

  /** The program's distinct characters and sets, and the matchers of those that are sets. */
  private final List<PatternNode> characters = new ArrayList<>();

  private final Map<String, Integer> numbers = new HashMap<>();
  private final Map<String, Pattern> sets = new HashMap<>();
  private final Map<BitSet, Integer> columnsByMembership = new HashMap<>();
  private final List<BitSet> memberships = new ArrayList<>(List.of(new BitSet(), new BitSet()));
  private final List<Side> sides = new ArrayList<>(List.of(Side.OTHER, Side.NOTHING));

  /** Returns the number of a character or a set. All are added before any column is asked for. */
  int add(PatternNode character) {
    if (numbers.putIfAbsent(character.java(), characters.size()) == null) {
      characters.add(character);
    }
    return numbers.get(character.java());
  }

  int columnOf(int point) {
    char[] page = pages[point >> 8];
    return page == null || page[point & 0xFF] == UNKNOWN ? classify(point) : page[point & 0xFF];
  }

  /** Whether the column's characters match the one with that number in the program. */
  boolean matches(int column, int character) {
    return memberships.get(column).get(character);
  }

  Side side(int column) {
    return sides.get(column);
  }

  private int classify(int point) {
    BitSet membership = new BitSet();
    for (int index = 0; index < characters.size(); index++) {
      PatternNode node = characters.get(index);
      membership.set(
          index, node instanceof Single one ? one.matches(point) : isIn(node.java(), point));
    }
    Side side = testsSides && isIn(CharacterSets.INSIDE_WORD, point) ? Side.WORD : Side.OTHER;
    side = testsSides && point == '\n' ? Side.NEWLINE : side;
    membership.set(characters.size() + side.ordinal());
    if (columnsByMembership.putIfAbsent(membership, sides.size()) == null) {
      memberships.add(membership);
      sides.add(side);
    }
    int column = columnsByMembership.get(membership);
    if (pages[point >> 8] == null) {
      pages[point >> 8] = new char[256];
    }
    pages[point >> 8][point & 0xFF] = (char) column;
    if (point < 0x80) {
      byteColumns[point] = (char) column;
    }
    return column;
  }

  private boolean isIn(String set, int point) {
    return sets.computeIfAbsent(set, Pattern::compile).matcher(Character.toString(point)).matches();
  }
}
