package bigcount.work;

import bigcount.base.FileBytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells whether the process that owns a work folder still runs. */
public final class Owner {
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
    String status = FileBytes.ofKernel("/proc/" + pid + "/stat");
    return !status.isEmpty() && !status.startsWith(") Z", status.lastIndexOf(')'));
  }
}
