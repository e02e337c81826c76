package bigcount.base;

import java.util.function.Consumer;

/** Takes keys, on one thread. */
@FunctionalInterface
public interface KeySink {
  /** Stands for the number of any input on the second side of a join. */
  int SIDE_B = -1;

  void accept(Batch batch);

  default KeyForm form() {
    return KeyForm.USUAL;
  }

  /** Says which of the job's inputs the next batches come from. */
  default void startInput(int number) {}

  /**
   * A reader shows each block after its batches, as it stands in the input.
   *
   * @param bytesBefore how many bytes the blocks before it held, those of other threads included
   */
  default void endBlock(byte[] bytes, int length, long bytesBefore) {}

  /** Whether further records would change nothing. */
  default boolean isSatisfied() {
    return false;
  }

  /** Called once, after the last batch of a run that went well. */
  default void finish() {}

  static KeySink of(KeyForm form, Consumer<Batch> onBatch, Runnable onFinish) {
    return new Composed(form, onBatch, onFinish);
  }

  /** A sink that has no state of its own. */
  record Composed(KeyForm form, Consumer<Batch> onBatch, Runnable onFinish) implements KeySink {
    @Override
    public void accept(Batch batch) {
      onBatch.accept(batch);
    }

    @Override
    public void finish() {
      onFinish.run();
    }
  }
}
