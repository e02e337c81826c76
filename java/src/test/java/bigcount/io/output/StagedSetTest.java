package bigcount.io.output;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StagedSetTest implements Scratch {
  @TempDir Path folder;

  @Override
  public Path newFile() {
    return newFileIn(folder);
  }

  @Override
  public Path newFileIn(Path other) {
    return other.resolve("." + UUID.randomUUID());
  }

  private void publish(String content, Runnable lastCheck) {
    try (StagedSet files = new StagedSet(folder, "unfinished", this)) {
      for (String name : List.of("a", "b", "c")) {
        try (Output output = files.open(name)) {
          output.drain(new ByteBuilder(0).add(content));
        }
      }
      files.publish(lastCheck);
    }
  }

  @Test
  void aFailureHalfWayPutsTheOldFilesBack() throws IOException {
    publish("old", () -> {});
    Files.delete(folder.resolve("b"));
    assertThrows(Failure.class, () -> publish("new", () -> folder.resolve("b").toFile().mkdir()));
    assertEquals(Set.of("a", "b", "c"), Set.of(folder.toFile().list()));
    assertEquals("old", Files.readString(folder.resolve("a")));
    assertEquals("old", Files.readString(folder.resolve("c")));
  }

  @Test
  void ownerGroupAndModeAreKept() throws IOException {
    assumeTrue(Files.getAttribute(folder, "unix:uid").equals(0), "only root gives files away");
    publish("old", () -> {});
    Path file = folder.resolve("a");
    Files.setAttribute(file, "unix:uid", 1234);
    Files.setAttribute(file, "unix:gid", 5678);
    Files.setAttribute(file, "unix:mode", 0640);
    Map<String, Object> before = Files.readAttributes(file, "unix:uid,gid,mode");
    publish("new", () -> {});
    assertEquals(before, Files.readAttributes(file, "unix:uid,gid,mode"));
    Output.open(file, this).commit();
    assertEquals(before, Files.readAttributes(file, "unix:uid,gid,mode"));
  }
}
