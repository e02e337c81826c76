package bigcount.job.plan;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.io.source.Archive;
import bigcount.io.source.Source;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.PatternSyntaxException;

/**
 * Finds the files that a job's folders and its list stand for. A file in a folder is read once,
 * however many symbolic links lead to it.
 */
final class InputNames {
  private static final int MOST_FILES = 1_000_000;

  /** Less than the plan needs for each input, so this limit only makes its refusal come sooner. */
  private static final int MEMORY_PER_FILE = Sizes.KB;

  private static final int LONGEST_PATH = 4096;

  private final InputChoice choice;
  private final long mostFiles;
  private final List<PathMatcher> includes = new ArrayList<>();
  private final List<String> names = new ArrayList<>();

  /** The real paths of what is named or written by the job, and of what was found in folders. */
  private final Set<Path> named = new HashSet<>();

  private final Set<Path> found = new HashSet<>();

  InputNames(RunOptions run) {
    choice = run.inputs();
    mostFiles =
        run.memory() > 0 ? Math.min(MOST_FILES, run.memory() / MEMORY_PER_FILE) : MOST_FILES;
    for (String glob : choice.includes()) {
      if (glob.contains("/")) {
        throw new Failure(
            "--include matches a file's name alone, so '" + glob + "' must hold no slash");
      }
      try {
        includes.add(FileSystems.getDefault().getPathMatcher("glob:" + glob));
      } catch (PatternSyntaxException e) {
        throw new Failure(
            "--include takes a pattern such as '*.log', not '" + glob + "': " + e.getDescription());
      }
    }
  }

  static boolean isFolder(String operand) {
    return !operand.isEmpty()
        && !Source.isStandardInput(operand)
        && Files.isDirectory(Path.of(operand));
  }

  List<String> of(List<String> operands) {
    String folder = null;
    for (String operand : operands) {
      folder = folder == null && isFolder(operand) ? operand : folder;
    }
    if (folder == null && choice.list() == null && includes.isEmpty()) {
      return operands;
    }
    // A folder may hold a file that is named beside it, the list itself, or the job's own output.
    choice.ownFiles().forEach(path -> named.add(realPath(path)));
    operands.stream()
        .filter(name -> !isFolder(name))
        .forEach(name -> named.add(realPath(Path.of(name))));
    for (String operand : operands) {
      Path path = Path.of(operand);
      if (isFolder(operand) && named.contains(realPath(path))) {
        throw new Failure(operand + " is both read and written; write to another folder");
      } else if (isFolder(operand)) {
        addFolder(path);
      } else if (!Files.isRegularFile(path) || isIncluded(path) || Archive.isOne(operand)) {
        add(operand);
      }
    }
    if (choice.list() != null) {
      addListed(operands);
    }
    if (names.isEmpty()) {
      String where = folder != null ? " in " + folder : choice.list() != null ? " in the list" : "";
      String which = includes.isEmpty() ? "" : " whose name --include matches";
      throw new Failure("there is no file to read" + where + which);
    }
    return names;
  }

  private void addFolder(Path folder) {
    Path real = realPath(folder);
    for (Path path : isNew(real) ? entriesOf(folder) : Set.<Path>of()) {
      if (path.endsWith(".")) {
        addFolder(path.getParent());
      } else if (isNew(
          Files.isSymbolicLink(path) ? realPath(path) : real.resolve(path.getFileName()))) {
        add(path.toString());
      }
    }
  }

  private boolean isNew(Path real) {
    return !named.contains(real) && found.add(real);
  }

  /** Even a file that has been deleted, as a shell's own temporary ones are, has one. */
  private static Path realPath(Path path) {
    try {
      return path.toFile().getCanonicalFile().toPath();
    } catch (IOException e) {
      throw Failure.cannot("read " + path, e);
    }
  }

  /**
   * Without hidden files, pipes, sockets, devices, and links that lead nowhere. A folder's path
   * ends in a slash and a dot, so that whole paths come in byte order.
   */
  private Set<Path> entriesOf(Path folder) {
    Set<Path> entries = new TreeSet<>();
    try (DirectoryStream<Path> paths = Files.newDirectoryStream(folder)) {
      for (Path path : paths) {
        boolean skipped = path.getFileName().toString().startsWith(".") || Files.notExists(path);
        BasicFileAttributes file = skipped ? null : attributes(path);
        if (file != null && (file.isDirectory() || file.isRegularFile() && isIncluded(path))) {
          entries.add(file.isDirectory() ? path.resolve(".") : path);
          checkCount(entries.size());
        }
      }
      return entries;
    } catch (IOException e) {
      throw Failure.cannot("read " + folder, e);
    } catch (DirectoryIteratorException e) {
      throw Failure.cannot("read " + folder, e.getCause());
    }
  }

  static BasicFileAttributes attributes(Path path) {
    try {
      return Files.readAttributes(path, BasicFileAttributes.class);
    } catch (IOException e) {
      throw Failure.cannot("read " + path, e);
    }
  }

  boolean isIncluded(String name) {
    return includes.isEmpty() || isIncluded(Path.of(name));
  }

  private boolean isIncluded(Path path) {
    return includes.isEmpty()
        || includes.stream().anyMatch(glob -> glob.matches(path.getFileName()));
  }

  /** Each path ends with a newline, or with a zero byte as under find -print0. */
  private void addListed(List<String> operands) {
    boolean standard = Source.isStandardInput(choice.list());
    if (standard && operands.stream().anyMatch(Source::isStandardInput)) {
      throw new Failure("standard input cannot be both the list of files and an input");
    }
    try (InputStream in =
        new BufferedInputStream(standard ? System.in : new FileInputStream(choice.list()))) {
      in.mark(LONGEST_PATH + 1);
      int ending = Ascii.text(in.readNBytes(LONGEST_PATH)).indexOf(0) >= 0 ? 0 : '\n';
      in.reset();
      ByteBuilder name = new ByteBuilder(0);
      for (int next = 0; next >= 0; ) {
        next = in.read();
        if (next < 0 || next == ending) {
          addListed(ending == 0 ? name.toString() : name.toString().replace("\r", ""));
          name.resize(0);
        } else if (name.add(next).size() > LONGEST_PATH || next == 0) {
          throw new Failure(choice.list() + " is no list of paths, with one on each line");
        }
      }
    } catch (IOException e) {
      throw Failure.cannot("read " + choice.list(), e);
    }
  }

  private void addListed(String name) {
    if (name.isEmpty()) {
      return;
    }
    Path path = Path.of(name.equals("-") ? "./-" : name);
    if (attributes(path).isDirectory()) {
      addFolder(path);
    } else if (isIncluded(path) && !found.contains(realPath(path))) {
      // find lists a folder as well as the files in it.
      named.add(realPath(path));
      add(path.toString());
    }
  }

  private void add(String name) {
    if (name.indexOf('\uFFFD') >= 0) {
      throw new Failure("the name of " + name + " is not valid text in UTF-8; rename the file");
    }
    names.add(name);
    checkCount(names.size());
  }

  private void checkCount(int files) {
    if (files > mostFiles) {
      String limit =
          mostFiles < MOST_FILES ? "fit under this memory cap; raise -m, or" : "one job takes;";
      throw new Failure(
          "there are more files than the %s that %s count them in parts with --save"
              .formatted(Sizes.grouped(mostFiles), limit));
    }
  }
}
