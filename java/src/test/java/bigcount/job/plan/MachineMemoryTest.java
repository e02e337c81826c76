package bigcount.job.plan;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The limits of cgroups, on a copy of the kernel's files. */
class MachineMemoryTest {
  @ParameterizedTest
  @CsvSource({
    "0::/job/step, , memory.max, max",
    "0::/job/step, , memory.high, max",
    "'4:cpu,memory:/job/step', memory, memory.limit_in_bytes, 9223372036854771712"
  })
  void aParentsLimitCounts(
      String line, String controller, String name, String none, @TempDir Path root)
      throws IOException {
    Path job = root.resolve("sys/fs/cgroup/" + Objects.toString(controller, "") + "/job");
    Files.createDirectories(job.resolve("step"));
    Files.createDirectories(root.resolve("proc/self"));
    Files.writeString(root.resolve("proc/meminfo"), "MemTotal: 9000 kB\nMemAvailable:   8000 kB\n");
    Files.writeString(root.resolve("proc/self/cgroup"), "1:pids:/\n" + line + "\n");
    Files.writeString(job.resolve("step/" + name), none + "\n");
    assertEquals(8000 * 1024, new MachineMemory(root.toFile()).usable());
    Files.writeString(job.resolve(name), "5000000\n");
    assertEquals(5_000_000, new MachineMemory(root.toFile()).usable());
  }
}
