package bigcount.job.work;

import bigcount.base.Failure;
import bigcount.io.output.Target;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Lets one run at a time replace a file. A lock of the kernel's would end with the first JVM, so a
 * claim is a folder beside the file, whose name says who owns it. A run makes its own, and then
 * looks for others; of two that start together, at least one sees the other.
 *
 * <p>A run waits for an owner that it can see to be alive, and deletes any other claim. That is
 * safe even if the owner lives on another machine, since it must write its result inside its claim.
 */
public final class Claim {
  private static final long SHORTEST_WAIT_NANOS = 20_000_000;

  private Claim() {}

  /** Returns the folder once the file is this job's. It goes when the job's own folder does. */
  public static Path take(Path file, WorkFolder job, long pid, Consumer<String> notices) {
    try {
      Path real = Target.of(file).path();
      int hash = real.getFileName().toString().hashCode();
      String ofFile = WorkFolder.ELSEWHERE + "claim." + Integer.toHexString(hash) + ".";
      Path own = job.newFileIn(real.getParent(), ofFile + ownerName(pid));

      for (boolean told = false; ; told = true) {
        Files.createDirectory(own);
        String rival = clearOthers(own, ofFile);
        if (rival == null) {
          return own;
        }
        Files.deleteIfExists(own);
        if (!told) {
          notices.accept("waiting for process " + rival + ", which is adding to " + file);
        }
        // Two that have both stepped back must not come again together.
        LockSupport.parkNanos(SHORTEST_WAIT_NANOS * ThreadLocalRandom.current().nextInt(1, 10));
      }
    } catch (IOException e) {
      throw Failure.cannot("write beside " + file, e);
    }
  }

  private static String ownerName(long pid) throws IOException {
    return pid + "." + Owner.birth(pid) + "." + Owner.machine() + ".";
  }

  /** Returns the pid of a live owner of another claim, or null once there is no other claim. */
  private static String clearOthers(Path own, String ofFile) throws IOException {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(own.getParent())) {
      for (Path entry : entries) {
        String name = entry.getFileName().toString();
        if (name.startsWith(ofFile) && !entry.equals(own)) {
          String owner = name.substring(ofFile.length());
          String pid = owner.substring(0, Math.max(0, owner.indexOf('.')));
          if (pid.matches("[0-9]{1,10}") && owner.startsWith(ownerName(Long.parseLong(pid)))) {
            return pid;
          }
          delete(entry);
        }
      }
    }
    return null;
  }

  private static void delete(Path claim) throws IOException {
    while (Files.exists(claim)) {
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(claim)) {
        for (Path entry : entries) {
          Files.delete(entry);
        }
        Files.delete(claim);
      } catch (NoSuchFileException | DirectoryNotEmptyException raced) {
        // Its owner, or another run, has just been at it.
      }
    }
  }
}
