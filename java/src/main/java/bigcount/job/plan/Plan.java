package bigcount.job.plan;

import bigcount.base.Totals;
import bigcount.command.Command;
import bigcount.engine.exchange.Resources;
import bigcount.engine.table.LineHashing;
import bigcount.engine.table.Partitioning;
import bigcount.engine.table.RareKeys;
import bigcount.format.Layout;
import bigcount.io.source.Content;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.job.work.WorkFolder;
import bigcount.query.KeySpec;
import bigcount.query.Query;
import bigcount.query.bind.Binding;
import bigcount.query.scan.BlockReader;
import bigcount.schema.InputStart;
import bigcount.schema.JobSchema;
import bigcount.value.FieldStyles;
import bigcount.value.key.KeyShape;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * A request and its plan: all that the processes of one run must agree on.
 *
 * @param hashing null unless the first pass sends hashes in place of lines
 */
public record Plan(
    Request request,
    JobSchema schema,
    WorkFolder folder,
    KeyShape shape,
    FieldStyles styles,
    Budget budget,
    Partitioning partitioning,
    List<Input> inputs,
    List<Task> tasks,
    LineHashing hashing) {
  /** The file in which the first JVM hands it to the others, and to a run that resumes it. */
  public static final String NAME = "plan";

  /** Starts the names of the files that keep the layouts which were found after planning. */
  public static final String LAYOUT = "layout.";

  public static Plan load(WorkFolder folder) {
    return folder.load(Plan.class, NAME);
  }

  public void save() {
    folder.save(NAME, this);
  }

  public Plan with(Request other, WorkFolder place) {
    return new Plan(
        other, schema, place, shape, styles, budget, partitioning, inputs, tasks, hashing);
  }

  /** Null unless the pass of this number sends hashes. */
  public LineHashing hashingIn(long pass) {
    return pass == 0 ? hashing : null;
  }

  Plan spreading(Partitioning keys, LineHashing lines) {
    return new Plan(request, schema, folder, shape, styles, budget, keys, inputs, tasks, lines);
  }

  public List<Source> sources() {
    List<Source> sources = new ArrayList<>();
    for (Input input : inputs) {
      sources.add(input.source());
    }
    return sources;
  }

  /** Where the records of a range start. */
  public long bodyStart(Task.Range range) {
    return Math.max(range.from(), request.bodyStart(layout(inputs.get(range.input()))));
  }

  public KeySpec keys() {
    return request.keys();
  }

  public KeySpec keys(Input input) {
    return request.keys(input.source().given());
  }

  public RunOptions run() {
    return request.run();
  }

  /** What a JVM that runs alone may use. */
  public Resources resources() {
    return new Resources(budget.threads(), budget.threadMemory(), budget.soleWindow(), folder);
  }

  public Query query() {
    return request.query();
  }

  public Command command() {
    return request.command();
  }

  /**
   * Whether the keys are the lines of plain files as they stand, which this machine reads in place.
   */
  private boolean isCheapToReread() {
    boolean cheap = keys().fields().size() == 1 && !keys().narrows();
    cheap &= !keys().filters().onText() && shape.spellingOptions().isEmpty();
    for (Input input : inputs) {
      cheap &=
          input.route() == Input.Route.IN_PLACE && input.isPlanned() && layout(input).isLines();
    }
    return cheap;
  }

  /**
   * A group's leaders may be rare in the whole input, a key may be rare on one of two sides, and a
   * reducer sees only some of the keys.
   */
  public RareKeys rareKeys() {
    if (!query().mayPrune() || query().joins() || shape.isGrouped() || run().slurm()) {
      return RareKeys.COUNTED;
    }
    return isCheapToReread() ? RareKeys.DROPPED : RareKeys.SET_ASIDE;
  }

  /** Finds the layout of an input that has just been opened, and keeps it for the later stages. */
  public Layout findLayout(Input input, Head head) {
    if (input.isPlanned()) {
      return input.plannedLayout();
    }
    InputStart start = request.start(input.source(), inputs.size(), head);
    Layout layout = Binding.of(start, keys(input), schema.table()).layout(schema);
    folder.save(LAYOUT + input.number(), layout);
    return layout;
  }

  /** The layout of an input of records. One that is no plain file must have been opened. */
  public Layout layout(Input input) {
    return input.isPlanned()
        ? input.plannedLayout()
        : folder.load(Layout.class, LAYOUT + input.number());
  }

  /**
   * The records of an input that is read from its start. What stands above them goes to the totals.
   */
  public BlockReader openBody(Input input, Content content, Layout layout, Totals totals) {
    if (!request.runsProgram()) {
      layout.countPreamble(totals);
    }
    Source source = input.source();
    int start = request.bodyStart(layout);
    InputStream records = content.from(start);
    long line = 1 + (start > 0 ? layout.preamble().lines() : 0);
    line += source.skip(records, source.excerpt().from() - start);
    InputStream body = new LastRowCheck(source, layout, keys(input)).watch(records);
    // The feeder needs every line counted, and others only the line that a message names.
    boolean counted = !source.isPlain() || input.route() == Input.Route.FED;
    return new BlockReader(body, source, start, counted ? line : 0, budget.longestRecord());
  }
}
