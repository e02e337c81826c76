package bigcount.bench;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The private folder that commands run in. Inputs and programs have short names there, so a
 * published command is the one that ran and holds no path of this machine.
 */
final class Workshop {
  static final String RESULT = "out/result";
  private static final String ANSWER = "out/answer";
  private static final String ERRORS = "errors";

  private final Path folder;
  private Path build;

  Workshop(Path data) throws IOException {
    Path store = Files.createDirectories(data.toAbsolutePath().resolve("bigcount-bench"));
    folder = Files.createTempDirectory(store, "run-");
    Runtime.getRuntime().addShutdownHook(new Thread(this::remove));
    use(Settings.REPO);
    Files.createSymbolicLink(file("classes"), Settings.REPO.resolve("java/target/bench/classes"));
    Files.createSymbolicLink(file("duckdb.jar"), Path.of(System.getProperty("bench.duckdb")));
    clear();
  }

  /** From now on, commands run the build of bigcount in this folder. */
  void use(Path repo) throws IOException {
    build = repo;
    for (Map.Entry<String, String> link :
        Map.of("repo", "", "bigcount.jar", "java/target/bigcount.jar").entrySet()) {
      Files.deleteIfExists(file(link.getKey()));
      Files.createSymbolicLink(file(link.getKey()), repo.resolve(link.getValue()));
    }
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  /** Removes what the last command wrote, so that the next does not pay for doing so. */
  void clear() throws IOException {
    for (String name : List.of("out", "tmp")) {
      deleteTree(file(name));
      Files.createDirectory(file(name));
    }
  }

  Process start(Program program, String cap) throws IOException {
    // DuckDB opens the result file itself.
    ProcessBuilder builder = bash(program.command(), program.isQuery() ? "out/stdout" : RESULT);
    builder.environment().putAll(Map.of("CAP", cap, "SQL", program.sql()));
    return builder.start();
  }

  /** Runs an untimed command, with its standard output going to the named file. */
  void prepare(String command, String output) throws IOException, InterruptedException {
    check(bash(command, output).start(), command);
  }

  /** The first line that a command prints; empty if it fails. */
  String ask(String command) throws IOException, InterruptedException {
    boolean done = bash(command, ANSWER).start().waitFor() == 0;
    return done ? read(ANSWER).lines().findFirst().orElse("") : "";
  }

  /** The answer of the program that ran last. */
  Answer answer(Program program, boolean ordered) throws IOException, InterruptedException {
    if (program.answer().isEmpty()) {
      return Answer.of(file(RESULT), ordered);
    }
    prepare(program.answer(), ANSWER);
    return Answer.of(file(ANSWER), ordered);
  }

  void check(Process process, String command) throws IOException, InterruptedException {
    int status = process.waitFor();
    if (status != 0) {
      List<String> errors = errors().lines().limit(3).toList();
      throw new BenchFailure(
          "exit " + status + " from " + command + ": " + String.join(" ", errors));
    }
  }

  String errors() throws IOException {
    return read(ERRORS);
  }

  String read(String name) throws IOException {
    return new String(Files.readAllBytes(file(name)), StandardCharsets.UTF_8);
  }

  static void stop(Process process) throws InterruptedException {
    List<ProcessHandle> descendants = process.descendants().toList();
    process.destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    process.waitFor();
    // Killed orphans are not ours to wait for, and need a moment to let go of their files.
    TimeUnit.MILLISECONDS.sleep(200);
  }

  private ProcessBuilder bash(String command, String output) {
    ProcessBuilder builder =
        new ProcessBuilder("bash", "-o", "pipefail", "-c", command)
            .directory(folder.toFile())
            .redirectInput(new File("/dev/null"))
            .redirectOutput(file(output).toFile())
            .redirectError(file(ERRORS).toFile());
    Map<String, String> environment = builder.environment();
    environment.keySet().removeAll(List.of("MAKEFLAGS", "MAKELEVEL", "MFLAGS"));
    environment.put("PATH", build.resolve("bin") + ":" + environment.get("PATH"));
    environment.put("TMPDIR", file("tmp").toString());
    environment.put("CORES", Integer.toString(Settings.CORES));
    environment.put("LC_ALL", "C");
    return builder;
  }

  private void remove() {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    try {
      deleteTree(folder);
    } catch (IOException e) {
      System.err.println("bench: cannot remove " + folder + ": " + e);
    }
  }

  /** Links are removed, never followed. */
  private static void deleteTree(Path root) throws IOException {
    if (Files.exists(root)) {
      try (Stream<Path> paths = Files.walk(root)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.deleteIfExists(path);
        }
      }
    }
  }
}
