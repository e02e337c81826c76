package bigcount.rows;

import bigcount.base.KeySink;
import bigcount.base.NumberForm;

/** A sink that is shown every record, and takes every key as text. */
abstract class RecordSink implements KeySink {
  @Override
  public final boolean wantsIntegers() {
    return false;
  }

  @Override
  public final NumberForm numberForm() {
    return NumberForm.SORTABLE;
  }

  @Override
  public final boolean wantsRecords() {
    return true;
  }
}
