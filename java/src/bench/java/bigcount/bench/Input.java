package bigcount.bench;

/** A file that commands refer to by name. */
record Input(String name, long records, Recipe recipe) {
  sealed interface Recipe {}

  /** Made by bigcount gen, and kept for later runs. The range may be empty. */
  record Generated(String kind, int seedOffset, String range) implements Recipe {}

  /** The output of a command over other inputs. */
  record Derived(String command) implements Recipe {}

  /** Written by the benchmark itself, and kept likewise. */
  record Written(Shape shape) implements Recipe {}
}
