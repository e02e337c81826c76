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

  private Operands() {}

  /** Whether just looking at them may be long work. It takes nothing from a stream. */
  public static boolean mayBeMany(List<String> operands, Request request) {
    boolean many = operands.size() >= MANY_FILES || request.run().inputs().list() != null;
    for (String operand : many ? List.<String>of() : operands) {
      many |= InputNames.isFolder(operand);
    }
    return many;
  }

  /** The operands, with the files of any folder or list in its place. */
  public static List<String> expand(List<String> names, Request request) {
    List<String> operands = new InputNames(request.run()).of(names);
    if (request.joins()
        && (operands.size() != 2 || names.stream().anyMatch(InputNames::isFolder))) {
      throw new Failure(
          "A and B must be one file each, not a folder or a list; save the counts of many files with count --save, and give that file");
    }
    request.readings().checkInputCount(operands.size());
    return operands;
  }

  /** Looks at every operand, so that a mistyped name fails before any work. */
  public static List<Source> inspectFiles(List<String> operands, Request request) {

    Source[] sources = new Source[operands.size()];
    int threads = operands.size() >= MANY_FILES ? Runtime.getRuntime().availableProcessors() : 1;
    Parallel.forEach(
        sources.length,
        threads,
        at -> {
          Source source = Source.inspect(operands.get(at), request.decoding(at));
          sources[at] = source.as(source.name(), at);
        });
    refuseStreamsNamedTwice(operands, sources);
    return Arrays.asList(sources);
  }

  /** The sources, with the files of any archive in its place. */
  public static List<Source> unpack(List<Source> sources, WorkFolder folder) {
    List<Source> files = new ArrayList<>();
    for (Source source : sources) {
      files.addAll(
          source.isArchive() ? filesOf(source, source.open(), folder, 1) : List.of(source));
    }
    return files;
  }

  /** The files of an open archive, and of the archives in it. */
  static List<Source> filesOf(Source archive, Content content, WorkFolder folder, int depth) {
    List<Source> files = new ArrayList<>();
    for (Source file : new Archive(archive, name -> true, folder::newInput).files(content)) {
      if (file.isArchive() && depth == Content.MOST_PACKINGS) {
        throw new Failure(
            file.name() + " lies in " + depth + " archives, and is one too; unpack it first");
      }
      files.addAll(
          file.isArchive() ? filesOf(file, file.open(), folder, depth + 1) : List.of(file));
    }
    if (files.size() != 1) {
      throw new Failure(
          archive.name() + " is an archive of several files; unpack it, and name those to read");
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
