package bigcount.command.map;

import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.command.Command;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.merge.MergeInput.ProgramOutput;
import bigcount.format.Layout;
import bigcount.io.output.Output;
import bigcount.io.output.StagedFile;
import bigcount.io.source.Content;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.print.Destination;
import bigcount.query.Query;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32C;
import org.apache.commons.io.FileUtils;

/**
 * map: the user's program turns each chunk into an output, and the merge joins those. The program's
 * words stay with the script, since they need not be UTF-8.
 */
public record MapChunks(Command.Program program, Destination destination) implements Command {
  @Override
  public Query query() {
    return Query.of(Query.Rows.RECORDS);
  }

  @Override
  public void check(List<Source> inputs) {
    Set<Path> names = new HashSet<>();
    for (Path copy : program.copies()) {
      if (!Files.isReadable(copy)) {
        throw new Failure("cannot copy " + copy + ": there is no such file, or it cannot be read");
      }
      if (!names.add(copy.getFileName())) {
        throw new Failure("two --copy files are named " + copy.getFileName() + "; rename one");
      }
    }
    // The program may pack its output itself, so the name's ending is judged later.
    if (destination.path() != null) {
      StagedFile.check(destination.path());
    }
  }

  @Override
  public Result answer(MergeInput mergeInput, List<Layout> layouts) {
    for (ProgramOutput chunk : mergeInput.outputs()) {
      if (chunk.file().toFile().length() != chunk.length()) {
        throw damaged(chunk);
      }
    }
    Output output = open(mergeInput);
    byte[] buffer = new byte[FileBytes.LARGEST_TRANSFER];
    for (ProgramOutput chunk : mergeInput.outputs()) {
      CRC32C checksum = new CRC32C();
      try (InputStream in = new FileInputStream(chunk.file().toFile())) {
        for (int count; (count = in.read(buffer)) > 0; ) {
          checksum.update(buffer, 0, count);
          output.write(buffer, 0, count);
        }
      } catch (IOException e) {
        throw Failure.cannot("read " + chunk.file(), e);
      }
      if (checksum.getValue() != chunk.checksum()) {
        throw damaged(chunk);
      }
      if (!chunk.keptForResuming()) {
        // The result then takes its room on the disk and in the page cache.
        FileUtils.deleteQuietly(chunk.file().toFile());
      }
    }
    output.commit();
    return Result.DONE;
  }

  /** What the program has packed is not packed again. */
  private Output open(MergeInput mergeInput) {
    if (destination.path() != null && startsPacked(mergeInput.outputs())) {
      return Output.open(destination.path(), mergeInput.scratch(), false)
          .guarding(mergeInput.inputs().sources());
    }
    destination.check();
    return destination.open(mergeInput);
  }

  private static boolean startsPacked(List<ProgramOutput> chunks) {
    for (ProgramOutput chunk : chunks) {
      if (chunk.length() > 0) {
        try (InputStream in = new FileInputStream(chunk.file().toFile())) {
          return Content.isBinary(Head.read(in));
        } catch (IOException e) {
          throw Failure.cannot("read " + chunk.file(), e);
        }
      }
    }
    return false;
  }

  private static Failure damaged(ProgramOutput chunk) {
    return Failure.tryAgain(chunk.file() + " is missing or damaged");
  }
}
