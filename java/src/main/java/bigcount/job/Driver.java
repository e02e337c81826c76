package bigcount.job;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** The line to the script that started this JVM. bin/lib/driver.sh acts on what is said here. */
public final class Driver {
  private final OutputStream pipe;
  private final long pid;

  public Driver(String descriptor, long pid) {
    this.pid = pid;
    try {
      pipe = new FileOutputStream("/dev/fd/" + descriptor);
    } catch (IOException e) {
      throw Failure.cannot("reach the script", e);
    }
  }

  long pid() {
    return pid;
  }

  /** Sends the number of words and then the words, each ended by a zero byte. */
  public synchronized void tell(Object... words) {
    ByteBuilder message = new ByteBuilder(0).addInteger(words.length).add(0);
    for (Object word : words) {
      message.add(word.toString()).add(0);
    }
    try {
      message.drainTo(pipe);
    } catch (IOException e) {
      throw Failure.cannot("reach the script", e);
    }
  }
}
