package bigcount.value.pattern;

import bigcount.value.pattern.Automaton.Event;

/**
 * Finds one group of the leftmost match, or the whole match, in one pass. Of the matches that begin
 * there, the longest wins as in grep -o; in Java's syntax, the first by priority does.
 */
final class KeyFinder {
  // Each slot of the simulation has three marks. An origin has the bits of those that it sets.
  private static final int MATCH_FROM = 0;
  private static final int GROUP_FROM = Simulation.OPENED_KEY;
  private static final int GROUP_TO = Simulation.CLOSED_KEY;
  private static final int MARKS = 3;
  private static final int UNSET = -1;

  private final Automaton automaton;
  private final boolean hasGroup;

  /** Like grep -o, passes over empty matches, unless there is no other. */
  private final boolean prefersFilled;

  private int[] marks = new int[MARKS];
  private int[] spare = new int[MARKS];

  KeyFinder(ParsedPattern pattern) {
    automaton = new Automaton(pattern, true);
    hasGroup = pattern.keyGroup() > 0;
    prefersFilled = !hasGroup && !pattern.source().javaSyntax;
  }

  boolean find(byte[] bytes, int lineStart, int from, int to, Match match) {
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
        match.end = at;
        int start = marks[MARKS * slot + MATCH_FROM];
        match.keyFrom = hasGroup ? mark(event.accepted(), GROUP_FROM, at) : start;
        match.keyTo = hasGroup ? mark(event.accepted(), GROUP_TO, at) : at;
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
      moved[target + MATCH_FROM] = mark(origins[index], MATCH_FROM, at);
      moved[target + GROUP_FROM] = mark(origins[index], GROUP_FROM, at);
      moved[target + GROUP_TO] = mark(origins[index], GROUP_TO, at);
    }
    spare = marks;
    marks = moved;
  }

  private int mark(int origin, int which, int at) {
    return (origin & which) != 0 ? at : marks[MARKS * (origin >> Simulation.SLOT_SHIFT) + which];
  }
}
