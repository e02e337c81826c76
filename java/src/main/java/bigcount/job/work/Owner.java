package bigcount.job.work;

import bigcount.base.FileBytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells whether the process that owns a work folder still runs. */
public final class Owner {
  /** Among the fields of /proc/PID/stat that follow the program's name. */
  private static final int START_TIME = 19;

  private Owner() {}

  /** A name for the space in which pids mean the same: one host, one container. */
  public static String machine() throws IOException {
    String space =
        FileBytes.ofKernel("/proc/sys/kernel/hostname")
            + Files.readSymbolicLink(Path.of("/proc/self/ns/pid"));
    return Integer.toHexString(space.hashCode());
  }

  /** A killed process that no parent has collected yet is dead too. */
  public static boolean isAlive(long pid) {
    return !birth(pid).isEmpty();
  }

  /** When a process began, which tells it from a later one with its pid; empty if it is dead. */
  static String birth(long pid) {
    String status = FileBytes.ofKernel("/proc/" + pid + "/stat");
    String[] fields = status.substring(status.lastIndexOf(')') + 1).strip().split(" ");
    return fields.length <= START_TIME || fields[0].equals("Z") ? "" : fields[START_TIME];
  }
}
