package bigcount.plan;

import bigcount.command.Command;
import bigcount.format.Layout;
import bigcount.key.KeyProfile;
import bigcount.key.KeySpec;
import bigcount.source.Head;
import bigcount.table.Partitioning;
import bigcount.work.WorkFolder;
import java.util.List;

/** A request and its plan: all that the processes of one run must agree on. */
public record Plan(
    Request request,
    WorkFolder folder,
    KeyProfile profile,
    Budget budget,
    Partitioning partitioning,
    List<Input> inputs,
    List<Task> tasks) {
  /** Starts the names of the files that keep the layouts which were found after planning. */
  public static final String LAYOUT = "layout.";

  /**
   * The partitioning's seed is random, so it also tells this job's count files from any other's.
   */
  public String id() {
    return Long.toHexString(partitioning.seed());
  }

  public KeySpec keys() {
    return request.keys();
  }

  public KeySpec keys(Input input) {
    return request.keys(input.number());
  }

  public Command command() {
    return request.command();
  }

  /**
   * Whether the keys are the lines of plain files as they stand, which this machine reads in place.
   */
  public boolean isCheapToReread() {
    KeySpec keys = keys();
    boolean cheap =
        !request.run().slurm()
            && keys.fields().size() == 1
            && !keys.selection().narrows()
            && !keys.filters().onText()
            && profile.shapeOptions().isEmpty();
    for (Input input : inputs) {
      cheap =
          cheap
              && input.route() == Input.Route.IN_PLACE
              && input.plannedLayout().isPresent()
              && input.plannedLayout().get().isLines();
    }
    return cheap;
  }

  /** Finds the layout of an input that has just been opened, and keeps it for the later stages. */
  public Layout findLayout(Input input, Head head) {
    if (input.plannedLayout().isPresent()) {
      return input.plannedLayout().get();
    }
    Layout layout = request.findLayout(input.number(), input.source().name(), head);
    folder.writeChecked(LAYOUT + input.number(), RecordWriter.bytesOf(layout));
    return layout;
  }

  /** The layout of an input of records. One that is no plain file must have been opened. */
  public Layout layout(Input input) {
    return input.plannedLayout().isPresent()
        ? input.plannedLayout().get()
        : RecordReader.read(Layout.class, folder, LAYOUT + input.number());
  }
}
