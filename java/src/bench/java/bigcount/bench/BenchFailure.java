package bigcount.bench;

/** A wrong option, a command that failed, or answers that differ. */
final class BenchFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  BenchFailure(String message) {
    super(message);
  }
}
