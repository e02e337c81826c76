package bigcount.schema;

import bigcount.format.RecordFormat;
import bigcount.format.wrapper.WrappedFormat;
import bigcount.format.wrapper.Wrapper;

/**
 * What stands around each line of an input.
 *
 * @param wrapper null if that is open
 * @param unwraps whether the user wants only the line inside, also as the whole record
 */
public record Wrapping(Wrapper wrapper, boolean unwraps) {
  static final Wrapping OPEN = new Wrapping(null, false);

  boolean isWrapped() {
    return wrapper != null && wrapper != Wrapper.NONE;
  }

  public RecordFormat around(RecordFormat format) {
    return isWrapped() ? new WrappedFormat(format, wrapper, unwraps) : format;
  }
}
