package bigcount.base;

/** A fault in the records themselves, which a wrong guess at their start can also cause. */
public final class BadInput extends Failure {
  private static final long serialVersionUID = 1L;

  public BadInput(String message) {
    super(message);
  }
}
