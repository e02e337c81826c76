package bigcount.bench;

/** The cost of starting a JVM, which small inputs are measured against. */
public final class Empty {
  private Empty() {}

  public static void main(String[] args) {}
}
