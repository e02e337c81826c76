package bigcount.job.plan;

import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.Sizes;
import java.io.File;

/** Asks Linux how much memory this process may use. {@code root} holds proc and sys. */
record MachineMemory(File root) {
  /** The least of what is available and the limits of the process's cgroup and all its parents. */
  long usable() {
    String figures = FileBytes.ofKernel(root + "/proc/meminfo");
    String label = "MemAvailable:";
    int start = figures.indexOf(label);
    if (start < 0) {
      throw new Failure("cannot tell how much memory is available; give --memory");
    }
    String kilobytes = figures.substring(start + label.length(), figures.indexOf("kB", start));
    long usable = Long.parseLong(kilobytes.strip()) * Sizes.KB;
    // Each line is NUMBER:CONTROLLERS:PATH, and version 2 names no controllers.
    for (String line : FileBytes.ofKernel(root + "/proc/self/cgroup").split("\n")) {
      String[] parts = line.split(":", 3);
      if (parts.length == 3 && parts[1].isEmpty()) {
        usable = Math.min(usable, lowestLimit("sys/fs/cgroup", parts[2], "memory.max"));
        // Above this limit a process is not killed, but slowed to a crawl.
        usable = Math.min(usable, lowestLimit("sys/fs/cgroup", parts[2], "memory.high"));
      } else if (parts.length == 3 && ("," + parts[1] + ",").contains(",memory,")) {
        long limit = lowestLimit("sys/fs/cgroup/memory", parts[2], "memory.limit_in_bytes");
        usable = Math.min(usable, limit);
      }
    }
    return usable;
  }

  private long lowestLimit(String mount, String group, String name) {
    long lowest = Long.MAX_VALUE;
    for (File level = new File(group); level != null; level = level.getParentFile()) {
      String limit = FileBytes.ofKernel(root + "/" + mount + level + "/" + name).strip();
      // No limit is "max", or a number of 19 digits or more.
      if (!limit.isEmpty() && !limit.equals("max") && limit.length() < 19) {
        lowest = Math.min(lowest, Long.parseLong(limit));
      }
    }
    return lowest;
  }
}
