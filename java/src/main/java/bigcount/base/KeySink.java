package bigcount.base;

/** Takes keys, on one thread. */
@FunctionalInterface
public interface KeySink {
  void accept(Batch batch);

  /** False spares the reader from spotting integers among text keys. */
  default boolean wantsIntegers() {
    return true;
  }

  default NumberForm numberForm() {
    return NumberForm.ROUNDED;
  }

  /**
   * True gives a key of several fields as their text joined by tabs, which is what stored hashes
   * are made of.
   */
  default boolean wantsJoinedFields() {
    return false;
  }

  /**
   * True spares the reader from joining a tuple's last field to the others; see {@link
   * Batch#lastFrom}.
   */
  default boolean wantsLastFieldApart() {
    return false;
  }

  /** True makes the reader hand on each record in order, never a tally of several. */
  default boolean wantsRecords() {
    return false;
  }

  /** Says which of the job's inputs the next batches come from. */
  default void startInput(int number) {}

  /**
   * A reader shows each block after its batches, as it stands in the input.
   *
   * @param bytesBefore how many bytes the blocks before it held, those of other threads included
   */
  default void endBlock(byte[] bytes, int length, long bytesBefore) {}

  /** Called once, after the last batch of a run that went well. */
  default void finish() {}
}
