package bigcount.command.map;

import bigcount.base.Failure;
import bigcount.command.Command;
import bigcount.engine.merge.MergeInput;
import bigcount.format.Layout;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import bigcount.io.output.Output;
import bigcount.io.output.StagedFile;
import bigcount.io.source.BinaryFormats;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.print.Destination;
import bigcount.query.Query;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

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

  /** Each chunk that gave any output has one chain. */
  @Override
  public Result answer(MergeInput mergeInput, List<Layout> layouts) {
    List<Chain> chunks = mergeInput.counts().left();
    Output output;
    if (destination.path() != null && !chunks.isEmpty() && isPacked(chunks.get(0))) {
      output = Output.open(destination.path(), mergeInput.scratch(), false);
      output.guarding(mergeInput.inputs().sources());
    } else {
      destination.check();
      output = destination.open(mergeInput);
    }
    for (Chain chunk : chunks) {
      ChainReader.replayAll(
          List.of(chunk), (bytes, from, to) -> output.write(bytes, from, to - from));
      // The result then takes its room on the disk and in the page cache.
      chunk.file.path.toFile().delete();
    }
    output.commit();
    return Result.DONE;
  }

  /** What the program has packed is not packed again. */
  private static boolean isPacked(Chain output) {
    return BinaryFormats.holdsControlBytes(Head.of(ChainReader.firstBlock(output)));
  }
}
