package bigcount.io.source;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Passes bytes on, and shows the last of them when the input ends. */
public abstract class TailWatcher extends CountingStream {
  private final byte[] last;

  protected TailWatcher(InputStream in, int tailLength) {
    super(in);
    last = new byte[tailLength];
  }

  /** The tail is shorter than was asked for only if the input is. */
  protected abstract void atEnd(byte[] tail) throws IOException;

  @Override
  public int read(byte[] bytes, int from, int length) throws IOException {
    int count = super.read(bytes, from, length);
    if (count < 0) {
      atEnd(Arrays.copyOfRange(last, (int) Math.max(0, last.length - count()), last.length));
      return count;
    }
    int fresh = Math.min(count, last.length);
    System.arraycopy(last, fresh, last, 0, last.length - fresh);
    System.arraycopy(bytes, from + count - fresh, last, last.length - fresh, fresh);
    return count;
  }
}
