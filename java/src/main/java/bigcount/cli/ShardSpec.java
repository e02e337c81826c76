package bigcount.cli;

import bigcount.command.Command;
import bigcount.command.shard.Shard;
import java.util.List;

/** bigcount shard. */
final class ShardSpec extends JobSpec {
  ShardSpec() {
    super(
        "-n N -o DIR [FILE...]",
        "write N files, with all lines of one key in the same file",
        List.of(Flag.SHARDS, Flag.FOLDER),
        "shard -n 16 -f user -o parts events.csv",
        "shard -n 100 -o parts urls.txt");
  }

  @Override
  Command command(Arguments arguments) {
    arguments.require(Flag.SHARDS);
    arguments.require(Flag.FOLDER);
    return new Shard(
        (int) arguments.number(Flag.SHARDS, 1, Shard.MOST_SHARDS, 0), arguments.path(Flag.FOLDER));
  }
}
