package bigcount.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Puts input files into the workshop. Derived ones, and very large ones, do not outlive the run, to
 * save disk.
 */
final class Stock {
  private static final long LARGEST_KEPT = 2_500_000_000L;

  private final Settings settings;
  private final Workshop workshop;
  private final List<Input> present = new ArrayList<>();

  Stock(Settings settings, Workshop workshop) {
    this.settings = settings;
    this.workshop = workshop;
  }

  /** Makes the files that the text names, and reads them into the page cache. */
  void provide(String text) throws IOException, InterruptedException {
    for (Input input : Inputs.namedIn(text)) {
      if (!present.contains(input)) {
        make(input);
        present.add(input);
      }
      warm(workshop.file(input.name()));
    }
  }

  /** Removes the files that the text does not name. */
  void keepOnly(String text) throws IOException {
    List<Input> wanted = Inputs.namedIn(text);
    for (Input input : present) {
      if (!wanted.contains(input)) {
        remove(workshop.file(input.name()));
      }
    }
    present.retainAll(wanted);
  }

  private static void remove(Path file) throws IOException {
    if (Files.isSymbolicLink(file) && Files.size(file) > LARGEST_KEPT) {
      Files.delete(file.toRealPath());
    }
    Files.delete(file);
  }

  /** Drops the files that the text names from the page cache. */
  void evict(String text) throws IOException, InterruptedException {
    for (Input input : Inputs.namedIn(text)) {
      workshop.prepare("dd iflag=nocache count=0 if=" + input.name(), Workshop.RESULT);
    }
  }

  /** For example "1.11 GB". */
  String describe(String command) throws IOException {
    long bytes = 0;
    for (Input input : Inputs.namedIn(command)) {

      bytes += Files.size(workshop.file(input.name()));
    }
    return Units.size(bytes);
  }

  private void make(Input input) throws IOException, InterruptedException {
    Path file = workshop.file(input.name());
    long records = settings.scaled(input.records());
    if (input.recipe() instanceof Input.Generated recipe) {
      Files.createSymbolicLink(file, generate(input.name(), records, recipe));
    } else if (input.recipe() instanceof Input.Derived recipe) {
      provide(recipe.command());
      workshop.clear();
      workshop.prepare(recipe.command(), input.name());
    } else if (input.recipe() instanceof Input.Written recipe) {
      Files.createSymbolicLink(file, write(input.name(), records, recipe.shape()));
    }
    // Otherwise the kernel would write the file back in the middle of a timed run.
    workshop.prepare("sync " + input.name(), Workshop.RESULT);
  }

  private Path generate(String name, long records, Input.Generated recipe)
      throws IOException, InterruptedException {
    long seed = settings.seed + recipe.seedOffset();
    String range = recipe.range();
    String extension = name.endsWith(".dat") ? ".txt" : name.substring(name.lastIndexOf('.'));
    String stored =
        recipe.kind()
            + (range.isEmpty() ? "" : "-" + range)
            + "-"
            + records
            + "-s"
            + seed
            + extension;
    Path file = Path.of("..", stored);
    if (!Files.exists(workshop.file(file.toString()))) {
      String options =
          "--records " + records + " --seed " + seed + (range.isEmpty() ? "" : " --range " + range);
      workshop.prepare(
          "bigcount gen " + recipe.kind() + " " + options + " -o " + file, Workshop.RESULT);
    }
    return file;
  }

  private Path write(String name, long records, Shape shape) throws IOException {
    Path file = Path.of("..", name.replace(".", "-" + records + "-s" + settings.seed + "."));
    if (!Files.exists(workshop.file(file.toString()))) {
      shape.write(workshop.file("unfinished"), records, settings.seed);
      Files.move(workshop.file("unfinished"), workshop.file(file.toString()));
    }
    return file;
  }

  private static void warm(Path file) throws IOException {
    byte[] buffer = new byte[1 << 18];
    try (InputStream in = Files.newInputStream(file)) {
      int size;
      do {
        size = in.read(buffer);
      } while (size > 0);
    }
  }
}
