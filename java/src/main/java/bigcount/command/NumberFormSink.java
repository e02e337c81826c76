package bigcount.command;

import bigcount.base.Batch;
import bigcount.base.KeySink;
import bigcount.base.NumberForm;

/** A sink that takes its numbers in another form than it would by itself. */
record NumberFormSink(KeySink sink, NumberForm numberForm) implements KeySink {
  @Override
  public boolean wantsIntegers() {
    return sink.wantsIntegers();
  }

  @Override
  public void accept(Batch batch) {
    sink.accept(batch);
  }

  @Override
  public void finish() {
    sink.finish();
  }
}
