package bigcount.schema;

/** Takes the first values of one field, without their outer blanks. */
public interface ValueSink {
  void add(byte[] bytes, int from, int to);
}
