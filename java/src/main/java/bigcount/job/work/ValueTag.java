package bigcount.job.work;

/** The byte before each value that {@link RecordWriter} writes. */
final class ValueTag {
  static final byte NULL = '0';
  static final byte BOOLEAN = '?';
  static final byte INT = 'i';
  static final byte LONG = 'l';
  static final byte DOUBLE = 'd';
  static final byte TEXT = 't';
  static final byte PATH = '/';
  static final byte DECIMAL = '.';
  static final byte BYTES = 'B';
  static final byte LONGS = 'L';
  static final byte LIST = '[';
  static final byte ENUM = 'e';
  static final byte RECORD = 'r';

  /** The very record that was last written of its class. */
  static final byte REPEAT = '=';

  private ValueTag() {}
}
