package bigcount.base;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Ends a run with one line for the user, which names the cause and the way out. */
public class Failure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Failure(String message) {
    super(message);
  }

  /** For example "cannot read a.txt: no such file". */
  public static Failure cannot(String action, IOException cause) {
    return new Failure("cannot " + action + ": " + reason(cause));
  }

  /** For work that was lost or disturbed through no fault of the input. */
  public static Failure tryAgain(String problem) {
    return new Failure(problem + "; run the job again");
  }

  /** For a step of the proof that nothing was lost. */
  public static void requireDue(long found, long due, String what) {
    if (found != due) {
      String problem = "the run has " + found + " " + what + " where " + due + " are due";
      throw tryAgain(problem + ", so there is no answer");
    }
  }

  public static Failure cannotWriteTemporary(Path file, IOException cause) {
    String problem = "cannot write in " + file.getParent() + ": " + reason(cause);
    return new Failure(problem + "; make room, or choose another folder with -T");
  }

  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (cause instanceof FileAlreadyExistsException) {
      return "a file of that name is in the way";
    }
    if (cause instanceof FileSystemException refusal && refusal.getReason() != null) {
      return refusal.getReason();
    }
    return cause.getMessage() == null ? cause.toString() : cause.getMessage();
  }
}
