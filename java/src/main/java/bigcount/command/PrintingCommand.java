package bigcount.command;

import bigcount.io.source.Source;
import bigcount.print.Destination;
import java.util.List;

/** A command whose answer goes to standard output, or to the one file that -o names. */
interface PrintingCommand extends Command {
  Destination destination();

  @Override
  default void check(List<Source> inputs) {
    destination().check();
  }
}
