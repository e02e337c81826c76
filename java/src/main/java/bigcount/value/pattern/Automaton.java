package bigcount.value.pattern;

import bigcount.base.Utf8;
import bigcount.value.pattern.Boundary.Side;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A deterministic automaton whose table is filled as the input calls for it, and emptied when it
 * grows too big. So a character costs one look-up as a rule, and one step of the {@link Simulation}
 * at worst. A state is known by the place of its row in the table.
 *
 * <p>Each look-up must wait for the one before it. So a row also has an entry for each pair of
 * columns, for as long as there is room for that. It halves the time of a scan.
 *
 * <p>It saves 46% of the processor time of a --grep on a log, against backtracking.
 */
final class Automaton {
  private static final int START = 1;
  private static final int MOST_BYTES = 2 << 20;
  private static final int WIDEST_WITH_PAIRS = 40;

  /** About what the objects of a state or an event take, apart from their arrays' content. */
  private static final int OBJECT_BYTES = 100;

  /**
   * A step that the caller must know about: a match ends, or none can follow, or, when extracting,
   * the threads change.
   *
   * @param accepted the origin of a match that ends before the character, if any
   * @param origins those of the threads after it
   * @param keepsThreads whether each thread stays in its slot and passes no end of the key
   */
  record Event(int row, int accepted, int[] origins, boolean keepsThreads) {}

  /** Where the character of the last event starts. */
  int eventAt;

  /** Whether no match can begin after the first character. */
  final boolean anchored;

  private final Alphabet alphabet;
  private final Simulation simulation;
  private final boolean extracting;
  private final List<AutomatonState> states = new ArrayList<>();
  private final Map<IntBuffer, Integer> rows = new HashMap<>();
  private final List<Event> events = new ArrayList<>();

  /** An entry is the next row if positive, an event's number inverted if negative, else unknown. */
  private int[] table = new int[256];

  /** For each side, the row in which no match has begun; 0 until it is needed. */
  private final int[] idleRows = new int[Side.values().length];

  private int width = 8;
  private boolean hasPairs = true;
  private int usedBytes;

  // Where the scan goes on.
  private int row;
  private int position;
  private int eventEntry;

  Automaton(ParsedPattern pattern, boolean extracting) {
    Program program = new Program(pattern, extracting);
    alphabet = program.alphabet;
    simulation = new Simulation(program, !extracting || pattern.source().javaSyntax);
    this.extracting = extracting;
    anchored = Program.isAnchored(pattern.root());
    clear();
  }

  boolean matches(byte[] bytes, int from, int to) {
    begin(bytes, from, from);
    return nextEvent(bytes, to).accepted != Simulation.NO_ORIGIN;
  }

  /** Inside a line, a boundary must know the character before the start. */
  void begin(byte[] bytes, int lineStart, int from) {
    row = START;
    position = from;
    if (from > lineStart) {
      int before = from - 1;
      while (before > Math.max(lineStart, from - 4) && (bytes[before] & 0xC0) == 0x80) {
        before--;
      }
      int point = Utf8.codePointAt(bytes, before, from);
      point = before + Utf8.length(point) == from ? point : Utf8.codePointAt(bytes, from - 1, from);
      Side side = alphabet.side(alphabet.columnOf(point));
      if (idleRows[side.ordinal()] == 0) {
        idleRows[side.ordinal()] = rowOf(AutomatonState.of(new int[0], side));
      }
      row = idleRows[side.ordinal()];
    }
  }

  /** Scans on to the next event. The end of the line is always one. */
  Event nextEvent(byte[] bytes, int to) {
    int entry;
    do {
      if (hasPairs) {
        scanPairs(bytes, to);
      }
      entry = scan(bytes, to);
      eventAt = position;
      if (position == to) {
        entry = entry(Alphabet.END_OF_LINE);
      } else if (entry < 0) {
        position++;
      } else {
        entry = decodeWhileNotAscii(bytes, to);
      }
    } while (entry > 0);
    Event event = events.get(~entry);
    eventEntry = entry;
    row = event.row;
    return event;
  }

  /** Takes two bytes at a time, for as long as each leads to a row. */
  private void scanPairs(byte[] bytes, int to) {
    int[] entries = table;
    char[] columns = alphabet.byteColumns;
    int current = row;
    int at = position;
    for (; at < to - 1; at += 2) {
      int first = columns[bytes[at] & 0xFF];
      int second = columns[bytes[at + 1] & 0xFF];
      int pair = (first + 1) * width + second;
      int entry = entries[current + pair];
      if (entry <= 0) {
        int between = entries[current + first];
        entry = between > 0 ? entries[between + second] : 0;
        if (entry <= 0) {
          break;
        }
        entries[current + pair] = entry;
      }
      current = entry;
    }
    row = current;
    position = at;
  }

  /** Follows the table until it gives no row, and returns what it gives. */
  private int scan(byte[] bytes, int to) {
    int[] entries = table;
    char[] columns = alphabet.byteColumns;
    int current = row;
    int entry = 0;
    int at = position;
    for (; at < to; at++) {
      entry = entries[current + columns[bytes[at] & 0xFF]];
      if (entry <= 0) {
        break;
      }
      current = entry;
    }
    row = current;
    position = at;
    return entry;
  }

  /** Takes at least one character, and returns the last entry. */
  private int decodeWhileNotAscii(byte[] bytes, int to) {
    int entry;
    do {
      eventAt = position;
      int point = Utf8.codePointAt(bytes, position, to);
      position += Utf8.length(point);
      entry = entry(alphabet.columnOf(point));
      row = entry > 0 ? entry : row;
    } while (entry > 0 && position < to && bytes[position] < 0);
    return entry;
  }

  /** Moves on to the last of the bytes in a row that bring the last event again. */
  void skipRepeats(byte[] bytes, int to) {
    int at = position;
    while (at < to && table[row + alphabet.byteColumns[bytes[at] & 0xFF]] == eventEntry) {
      at++;
    }
    eventAt = at > position ? at - 1 : eventAt;
    position = at;
  }

  private int entry(int column) {
    int entry = column < width ? table[row + column] : 0;
    return entry == 0 ? compute(column) : entry;
  }

  private int compute(int column) {
    AutomatonState state = states.get((row - START) / rowLength());
    if (column >= width || usedBytes > MOST_BYTES) {
      width = Math.max(width, (column | 7) + 1);
      hasPairs &= width <= WIDEST_WITH_PAIRS && usedBytes <= MOST_BYTES;
      clear();
      row = rowOf(state);
    }
    int[] old = state.threads();
    int[] threads = simulation.advance(old, state.before(), column);
    if (!extracting) {
      // Priority matters only to where a match lies, and without it there are fewer states.
      Arrays.sort(threads);
    }
    int entry = rowOf(AutomatonState.of(threads, alphabet.side(column)));
    int[] origins = simulation.origins();
    boolean keepsThreads = origins.length == old.length;
    for (int index = 0; index < origins.length; index++) {
      keepsThreads &= origins[index] == index + 1 << Simulation.SLOT_SHIFT;
    }
    boolean ends = column == Alphabet.END_OF_LINE || anchored && threads.length == 0;
    if (ends || simulation.accepted != Simulation.NO_ORIGIN || extracting && !keepsThreads) {
      events.add(new Event(entry, simulation.accepted, origins, keepsThreads));
      usedBytes += OBJECT_BYTES + Integer.BYTES * origins.length;
      entry = ~(events.size() - 1);
    }
    table[row + column] = entry;
    return entry;
  }

  private int rowLength() {
    return hasPairs ? width + width * width : width;
  }

  private int rowOf(AutomatonState state) {
    int added = START + states.size() * rowLength();
    Integer known = rows.putIfAbsent(state.packed(), added);
    if (known != null) {
      return known;
    }
    states.add(state);
    usedBytes += OBJECT_BYTES + Integer.BYTES * (rowLength() + state.packed().limit());
    if (added + rowLength() > table.length) {
      table = Arrays.copyOf(table, (added + rowLength()) * 3 / 2);
    }
    return added;
  }

  private void clear() {
    Arrays.fill(table, 0);
    Arrays.fill(idleRows, 0);
    states.clear();
    rows.clear();
    events.clear();
    usedBytes = 0;
    rowOf(AutomatonState.of(new int[0], Side.NOTHING));
  }
}
