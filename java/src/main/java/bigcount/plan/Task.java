package bigcount.plan;

import java.util.List;

/** The work of one worker on files in place: part of a large file, or many small ones. */
public record Task(List<Piece> pieces) {
  /** A stretch of one input, cut between records. */
  public record Piece(int input, long from, long to) {}

  public static String name(int number) {
    return "task" + number;
  }

  public Piece first() {
    return pieces.get(0);
  }
}
