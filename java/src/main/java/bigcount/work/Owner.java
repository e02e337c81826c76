package bigcount.work;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells whether the process that owns a work folder still runs. */
public final class Owner {
  private Owner() {}

  /** A name for the space in which pids mean the same: one host, one container. */
  public static String machine() throws IOException {
    String space =
        read("/proc/sys/kernel/hostname") + Files.readSymbolicLink(Path.of("/proc/self/ns/pid"));
    return Integer.toHexString(space.hashCode());
  }

  /** A killed process that no parent has collected yet is dead too. */
  public static boolean isAlive(long pid) {
    try {
      String status = read("/proc/" + pid + "/stat");
      return !status.startsWith(") Z", status.lastIndexOf(')'));
    } catch (IOException gone) {
      return false;
    }
  }

  private static String read(String file) throws IOException {
    try (InputStream in = new FileInputStream(file)) {
      return new String(in.readNBytes(512), StandardCharsets.ISO_8859_1);
    }
  }
}
