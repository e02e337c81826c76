package bigcount.bench;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** The highest sampled sum of a process tree's resident memory, and of its temporary files. */
record Footprint(long memory, long disk) {
  private static final int PAUSE_MILLIS = 5;

  /** Samples until the process ends. */
  static Footprint watch(Process process, Path temporary) throws InterruptedException {
    long memory = 0;
    long disk = 0;
    do {
      long children = process.descendants().mapToLong(child -> resident(child.pid())).sum();
      memory = Math.max(memory, resident(process.pid()) + children);
      disk = Math.max(disk, size(temporary.toFile()));
    } while (!process.waitFor(PAUSE_MILLIS, TimeUnit.MILLISECONDS));
    return new Footprint(memory, disk);
  }

  private static long resident(long pid) {
    try {
      return Files.readAllLines(Path.of("/proc/" + pid + "/status"), StandardCharsets.ISO_8859_1)
          .stream()
          .filter(line -> line.startsWith("VmRSS:"))
          .mapToLong(line -> Long.parseLong(line.split("\\s+")[1]) << 10)
          .sum();
    } catch (IOException ended) {
      return 0;
    }
  }

  /** Uses File, for which an entry that has just vanished is empty and no error. */
  private static long size(File file) {
    File[] entries = file.listFiles();
    if (entries == null) {
      return Files.isSymbolicLink(file.toPath()) ? 0 : file.length();
    }
    long size = 0;
    for (File entry : entries) {
      size += size(entry);
    }
    return size;
  }
}
