package bigcount.job;

import java.util.List;

/** The work of one worker on files in place: part of a large file, or many small ones. */
record Task(List<Piece> pieces) {
  /** A stretch of one input, cut between records. */
  record Piece(int input, long from, long to) {}

  static String name(int number) {
    return "task" + number;
  }

  Piece first() {
    return pieces.get(0);
  }
}
