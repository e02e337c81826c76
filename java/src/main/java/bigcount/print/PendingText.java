package bigcount.print;

import bigcount.base.ByteBuilder;
import bigcount.base.FileBytes;
import bigcount.engine.merge.MergeInput;
import bigcount.io.output.Output;

/** Printed rows on their way out. None is shown until every count file is known to be whole. */
public final class PendingText {
  public final ByteBuilder text = new ByteBuilder(0);

  private final MergeInput input;
  private final Output output;
  private boolean safe;

  public PendingText(MergeInput input, Output output) {
    this.input = input;
    this.output = output;
    safe = output.isStaged();
  }

  /** Takes the builder's rows, and empties it. */
  public void write(ByteBuilder rows) {
    text.add(rows.array(), 0, rows.size());
    rows.resize(0);
    writeIfDue();
  }

  public void writeIfDue() {
    if (text.size() >= FileBytes.LARGEST_TRANSFER) {
      if (!safe) {
        input.merge().verify();
        safe = true;
      }
      output.drain(text);
    }
  }

  /** Once the merge has read everything. */
  public void writeRest() {
    output.drain(text);
  }

  public void commit() {
    writeRest();
    output.commit();
  }
}
