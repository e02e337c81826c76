package bigcount.job.work;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;

/** The line to the script that started this JVM. bin/lib/driver.sh acts on what is said here. */
public final class ScriptChannel {
  private static final long POLL_NANOS = 1_000_000;

  private final OutputStream pipe;
  public final long pid;
  private final Runnable abandon;
  private WorkFolder unguarded;

  /** {@code abandon} ends this JVM at once. */
  public ScriptChannel(String descriptor, long pid, Runnable abandon) {
    this.abandon = abandon;
    this.pid = pid;
    try {
      pipe = new FileOutputStream("/dev/fd/" + descriptor);
    } catch (IOException e) {
      throw Failure.cannot("reach the script", e);
    }
  }

  /** The script removes the folder, unless it is killed before it has heard of it. */
  public synchronized void entrust(WorkFolder folder, boolean keepOnFailure) {
    tell("work", folder.path(), keepOnFailure ? "keep" : "");
    unguarded = keepOnFailure ? null : folder;
  }

  /** Sends the number of words and then the words, each ended by a zero byte. */
  public synchronized void tell(Object... words) {
    ByteBuilder message = new ByteBuilder(0).addInteger(words.length).add(0);
    for (Object word : words) {
      message.add(word.toString()).add(0);
    }
    try {
      pipe.write(message.toArray());
    } catch (IOException scriptIsGone) {
      giveUp();
    }
  }

  /** Waits for the script to create a file, or to delete it. */
  public void await(Path file, boolean present) {
    while (file.toFile().exists() != present) {
      if (!Owner.isAlive(pid)) {
        giveUp();
      }
      LockSupport.parkNanos(POLL_NANOS);
    }
  }

  /** With the script gone, no one waits for an answer or a message. */
  private void giveUp() {
    if (unguarded != null) {
      unguarded.remove();
    }
    abandon.run();
  }
}
