package bigcount.query;

import bigcount.base.KeyForm;
import bigcount.base.KeySink;

/** A sink that wants more of each record than its key: the job's {@link OtherFields}. */
public interface FieldSink extends KeySink {
  @Override
  default KeyForm form() {
    return KeyForm.RECORDS;
  }

  /**
   * Called by each reader that is made for the sink, when it has added the steps of the filters and
   * of the key's fields. The keys themselves are built after the steps that are added here.
   */
  void addSteps(StepChain chain);
}
