package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.map.MapChunks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** bigcount map. */
final class MapSpec extends JobSpec {
  MapSpec() {
    super(
        "[FILE...] -- CMD [ARG...]",
        "run a command on each chunk, and join the outputs in input order",
        List.of(
            Flag.COPY,
            Flag.LINE_NUMBERS,
            Flag.REPEAT_HEADER,
            Flag.RESPECT_QUOTES,
            Flag.DELIMITER,
            Flag.OUTPUT),
        "map --header --csv -o priced.csv orders.csv -- python3 price.py",
        "map -j 4 words.txt -- tr a-z A-Z");
  }

  @Override
  boolean takes(Flag shared) {
    return shared.group == Flag.Group.RUN && shared != Flag.RESUME;
  }

  @Override
  Command command(Arguments arguments) {
    List<Path> copies = new ArrayList<>();
    for (String copy : arguments.all(Flag.COPY)) {
      copies.add(Path.of(copy));
    }
    return new MapChunks(arguments.has(Flag.LINE_NUMBERS), copies, destination(arguments));
  }
}
