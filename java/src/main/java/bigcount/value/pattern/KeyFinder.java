package bigcount.value.pattern;

import bigcount.value.pattern.Automaton.Event;

/**
 * Finds one group of the leftmost match, or the whole match, in one pass. Of the matches that begin
 * there, the longest wins as in grep -o; in Java's syntax, the first by priority does.
 */
final class KeyFinder {
  // Each slot of the simulation has three marks.
  private static final int MATCH_FROM = 0;
  private static final int GROUP_FROM = 1;
  private static final int GROUP_TO = 2;
  private static final int MARKS = 3;
  private static final int UNSET = -1;

  int keyFrom;
  int keyTo;
  int matchTo;

  private final Automaton automaton;
  private final boolean hasGroup;

  /** Like grep -o, passes over empty matches, unless there is no other. */
  private final boolean prefersFilled;

  private int[] marks = new int[MARKS];
  private int[] spare = new int[MARKS];

  KeyFinder(ParsedPattern pattern) {
    automaton = new Automaton(pattern, true);
    hasGroup = pattern.keyGroup() > 0;
    prefersFilled = !hasGroup && !pattern.javaSyntax();
  }

  /** Whether the pattern matches. If the group took no part, {@link #keyFrom} is negative. */
  boolean find(byte[] bytes, int lineStart, int from, int to) {
    boolean matched = false;
    int matchFrom = Integer.MAX_VALUE;
    automaton.begin(bytes, lineStart, from);
    while (true) {
      Event event = automaton.nextEvent(bytes, to);
      int slot = event.accepted() >> Simulation.SLOT_SHIFT;
      if (event.keepsThreads() && slot > 0) {
        automaton.skipRepeats(bytes, to);
      }
      int at = automaton.eventAt;
      marks[MATCH_FROM] = at;
      marks[GROUP_FROM] = UNSET;
      if (slot >= 0 && marks[MARKS * slot + MATCH_FROM] <= matchFrom) {
        matched = true;
        matchTo = at;
        int start = marks[MARKS * slot + MATCH_FROM];
        keyFrom = hasGroup ? groupFrom(event.accepted(), at) : start;
        keyTo = hasGroup ? groupTo(event.accepted(), at) : at;
        matchFrom = prefersFilled && slot == 0 ? matchFrom : start;
      }
      if (!event.keepsThreads()) {
        moveMarks(event.origins(), at);
      }
      // The first thread began earliest, so if it cannot better the match, none can.
      boolean settled =
          event.origins().length == 0
              ? at == to || matchFrom <= at || automaton.anchored
              : marks[MARKS + MATCH_FROM] > matchFrom;
      if (settled) {
        return matched;
      }
    }
  }

  private void moveMarks(int[] origins, int at) {
    int needed = MARKS * (origins.length + 1);
    int[] moved = spare.length < needed ? new int[2 * needed] : spare;
    for (int index = 0; index < origins.length; index++) {
      int target = MARKS * (index + 1);
      moved[target + MATCH_FROM] = mark(origins[index], MATCH_FROM);
      moved[target + GROUP_FROM] = groupFrom(origins[index], at);
      moved[target + GROUP_TO] = groupTo(origins[index], at);
    }
    spare = marks;
    marks = moved;
  }

  private int groupFrom(int origin, int at) {
    return (origin & Simulation.OPENED_KEY) != 0 ? at : mark(origin, GROUP_FROM);
  }

  private int groupTo(int origin, int at) {
    return (origin & Simulation.CLOSED_KEY) != 0 ? at : mark(origin, GROUP_TO);
  }

  private int mark(int origin, int which) {
    return marks[MARKS * (origin >> Simulation.SLOT_SHIFT) + which];
  }
}
