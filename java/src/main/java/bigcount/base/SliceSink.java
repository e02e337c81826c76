package bigcount.base;

/** Takes stretches of bytes. Their array is reused, so a sink copies what it keeps. */
public interface SliceSink {
  void accept(byte[] bytes, int from, int to);
}
