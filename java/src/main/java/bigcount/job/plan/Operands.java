package bigcount.job.plan;

import bigcount.base.Failure;
import bigcount.base.Parallel;
import bigcount.io.source.Archive;
import bigcount.io.source.Content;
import bigcount.io.source.Source;
import bigcount.job.work.WorkFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns the names of a job's inputs into sources. */
public final class Operands {
  /** From this many files on, threads pay for looking at them. */
  private static final int MANY_FILES = 1000;

  private final Request request;
  private final Set<String> typed;

  /** The operands, with the files of any folder or list in its place. */
  private final List<String> names = new ArrayList<>();

  /** Where those of B start, if there are two sides. */
  private final int firstOfB;

  public Operands(List<String> operands, Request request) {
    this.request = request;
    typed = new HashSet<>(operands);
    if (request.joins() && request.run().inputs().list() != null) {
      throw new Failure("A and B may each be a file, a folder or an archive, but no list of files");
    }
    List<String> ofA = request.joins() ? operands.subList(0, 1) : operands;
    names.addAll(new InputNames(request.run()).of(ofA));
    firstOfB = names.size();
    if (request.joins()) {
      names.addAll(new InputNames(request.run()).of(operands.subList(1, 2)));
    }
    request.readings().checkInputCount(request.joins() ? 2 : names.size());
  }

  /** Whether just looking at them may be long work. It takes nothing from a stream. */
  public static boolean mayBeMany(List<String> operands, Request request) {
    boolean many = operands.size() >= MANY_FILES || request.run().inputs().list() != null;
    for (String operand : many ? List.<String>of() : operands) {
      many |= InputNames.isFolder(operand);
    }
    return many;
  }

  /** Looks at every file, so that a mistyped name fails before any work. */
  public List<Source> inspect() {
    Source[] sources = new Source[names.size()];
    int threads = names.size() >= MANY_FILES ? Runtime.getRuntime().availableProcessors() : 1;
    Parallel.forEach(
        sources.length,
        threads,
        at -> {
          int given = !request.joins() ? at : at < firstOfB ? 0 : 1;
          Source source = Source.inspect(names.get(at), request.decoding(given));
          sources[at] = source.as(source.name(), given, source.decoding());
        });
    refuseStreamsNamedTwice(names, sources);
    return Arrays.asList(sources);
  }

  /** The sources, with the files of any archive in its place. */
  public List<Source> unpack(List<Source> sources, WorkFolder folder) {
    List<Source> files = new ArrayList<>();
    for (Source source : sources) {
      if (!source.isArchive()) {
        files.add(source);
      } else if (typed.contains(source.operand())) {
        files.addAll(filesOf(source, source.open(), request, folder));
      } else {
        // One in a folder or a list has been chosen by its own name.
        files.addAll(Archive.filesOf(source, source.open(), name -> true, folder::newInput));
      }
    }
    return requireFiles(files, request);
  }

  /** The files that --include chooses in an archive. */
  static List<Source> filesOf(Source archive, Content content, Request request, WorkFolder folder) {
    return Archive.filesOf(
        archive, content, new InputNames(request.run())::isIncluded, folder::newInput);
  }

  /** Fails if the archives have left the job, or one of its sides, with no file. */
  static List<Source> requireFiles(List<Source> files, Request request) {
    if (files.isEmpty()
        || request.joins() && files.get(0).given() == files.get(files.size() - 1).given()) {
      boolean all = request.run().inputs().includes().isEmpty();
      String which = all ? "that is not hidden" : "whose name --include matches";
      throw new Failure("there is no file to read in the archive " + which);
    }
    return files;
  }

  /** The second reader would find nothing, or would wait for ever. */
  private static void refuseStreamsNamedTwice(List<String> operands, Source[] sources) {
    Set<Object> seen = new HashSet<>();
    for (int at = 0; at < sources.length && sources.length > 1; at++) {
      boolean standard = Source.isStandardInput(operands.get(at));
      boolean again = standard && !seen.add("-");
      if (sources[at].isStream()) {
        Path stream = Path.of(standard ? "/dev/stdin" : operands.get(at));
        Object key = InputNames.attributes(stream).fileKey();
        Object nothing = InputNames.attributes(Path.of("/dev/null")).fileKey();
        again |= !key.equals(nothing) && !seen.add(key);
      }
      if (again) {
        throw new Failure(
            sources[at].name()
                + " is named twice, but can be read only once; save it in a file first");
      }
    }
  }
}
