package bigcount.value.pattern;

import bigcount.value.pattern.Boundary.Side;
import bigcount.value.pattern.Program.Instruction;
import bigcount.value.pattern.Program.Operation;
import java.util.Arrays;

/**
 * Takes all of a program's threads over one character. A thread is the number of the instruction at
 * which a match in progress waits; they are kept in order of priority.
 *
 * <p>An origin says how a thread came about: from which slot, and whether it passed the start or
 * the end of the key's group. Slot 0 is a match that begins here, and slot n is the nth old thread.
 */
final class Simulation {
  static final int NO_ORIGIN = -1;
  static final int OPENED_KEY = 1;
  static final int CLOSED_KEY = 2;
  static final int SLOT_SHIFT = 2;

  private static final Boundary[] BOUNDARIES = Boundary.values();

  /** The origin of the best match that ends before the character, or {@link #NO_ORIGIN}. */
  int accepted;

  private final Program program;

  private final boolean firstWins;

  // The number of the step in which each instruction was last visited, or last given a thread.
  private final long[] visited;
  private final long[] occupied;
  private long step;

  private final int[] pending;
  private final int[] threads;
  private final int[] origins;
  private int count;

  /** If {@code firstWins}, a match ends all threads of lower priority. */
  Simulation(Program program, boolean firstWins) {
    this.program = program;
    this.firstWins = firstWins;
    visited = new long[program.instructions.size()];
    occupied = new long[visited.length];
    pending = new int[visited.length + 1];
    threads = new int[visited.length];
    origins = new int[visited.length];
  }

  /** Returns the threads that live on. */
  int[] advance(int[] old, Side before, int column) {
    step++;
    count = 0;
    accepted = NO_ORIGIN;
    for (int index = 0; index < old.length; index++) {
      follow(old[index], index + 1, before, column);
    }
    follow(program.entry, 0, before, column);
    return Arrays.copyOf(threads, count);
  }

  /** The origin of each thread that lived on. */
  int[] origins() {
    return Arrays.copyOf(origins, count);
  }

  private void follow(int thread, int slot, Side before, int column) {
    Alphabet alphabet = program.alphabet;
    int size = 0;
    pending[size++] = thread << SLOT_SHIFT;
    while (size > 0 && !(firstWins && accepted != NO_ORIGIN)) {
      int at = pending[--size] >> SLOT_SHIFT;
      int passed = pending[size] & (OPENED_KEY | CLOSED_KEY);
      if (visited[at] == step) {
        continue;
      }
      visited[at] = step;
      Instruction instruction = program.instructions.get(at);
      int argument = instruction.argument();
      Operation operation = instruction.operation();
      boolean goesOn = operation != Operation.ACCEPT && operation != Operation.TAKE;
      switch (operation) {
        case ACCEPT -> accepted = slot << SLOT_SHIFT | passed;
        case TAKE -> {
          if (alphabet.matches(column, argument) && occupied[instruction.next()] != step) {
            occupied[instruction.next()] = step;
            threads[count] = instruction.next();
            origins[count++] = slot << SLOT_SHIFT | passed;
          }
        }
        case NOT_BEFORE -> goesOn = !alphabet.matches(column, argument);
        case BOUNDARY -> goesOn = BOUNDARIES[argument].holds(before, alphabet.side(column));
        case FORK -> pending[size++] = argument << SLOT_SHIFT | passed;
        case MARK -> passed |= argument;
      }
      if (goesOn) {
        pending[size++] = instruction.next() << SLOT_SHIFT | passed;
      }
    }
  }
}
