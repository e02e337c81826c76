package bigcount.query.step;

import bigcount.base.Slices;

/** Makes another value out of one field of each record in a batch, on one thread. */
public abstract class FieldStep {
  /** Where the new value lies. It is absent where there is none. */
  public final Slices result = new Slices();

  final Slices source;

  FieldStep(Slices source) {
    this.source = source;
  }
}
