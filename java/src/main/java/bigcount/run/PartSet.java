package bigcount.run;

import bigcount.base.Failure;
import bigcount.base.Totals;
import bigcount.command.Command;
import bigcount.countfile.BlockType;
import bigcount.countfile.Chain;
import bigcount.countfile.CountFile;
import bigcount.format.Layout;
import bigcount.merge.Counts;
import bigcount.merge.Join;
import bigcount.merge.Merge;
import bigcount.merge.MergeInput;
import bigcount.merge.Resources;
import bigcount.plan.Input;
import bigcount.plan.Plan;
import bigcount.plan.Profiles;
import bigcount.plan.Task;
import bigcount.source.Source;
import bigcount.work.WorkFolder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers a job's count files in input order, and proves that they cover every input once. */
final class PartSet {
  /** Whose rows are gathered. The totals are always the workers'. */
  private enum Rows {
    OF_WORKERS,
    OF_WORKERS_FOR_ONE_REDUCER,
    OF_REDUCERS
  }

  private static final int BYTES_PER_CHAIN = 160;

  /** One for each side. */
  final Totals[] totals = {new Totals(), new Totals()};

  private final Plan plan;
  private final Resources resources;
  private final PassNotes passes;
  private final Set<String> savedInputs = new HashSet<>();
  private final List<MergeInput.ProgramOutput> outputs = new ArrayList<>();
  private final Counts folded = Counts.empty();
  private Counts recent = Counts.empty();
  private long hiddenKeys;

  /** The input whose later tasks are void, because an earlier one read on to its end. */
  private int overranInput = -1;

  private final Rows rows;
  private final int reducer;

  static PartSet ofWorkers(Plan plan, Resources resources) {
    return new PartSet(plan, resources, Rows.OF_WORKERS, 0);
  }

  static PartSet forReducer(int reducer, Plan plan, Resources resources) {
    return new PartSet(plan, resources, Rows.OF_WORKERS_FOR_ONE_REDUCER, reducer);
  }

  static PartSet ofReducers(Plan plan, Resources resources) {
    return new PartSet(plan, resources, Rows.OF_REDUCERS, 0);
  }

  private PartSet(Plan plan, Resources resources, Rows rows, int reducer) {
    this.plan = plan;
    this.resources = resources;
    this.rows = rows;
    this.reducer = reducer;

    passes = new PassNotes(plan.folder());
    int task = 0;
    long bodyBytes = 0;
    for (Input input : plan.inputs()) {
      for (;
          task < plan.tasks().size() && plan.tasks().get(task).firstInput() <= input.number();
          task++) {
        addTask(task);
      }
      if (input.route() == Input.Route.FED) {
        long fed = length(add(streamName(input), input));
        addChunks(input, fed);
        bodyBytes += fed;
      } else if (input.route() == Input.Route.SPLIT) {
        for (long covered = plan.layout(input).bodyStart(); covered < input.source().size(); ) {
          covered += length(add(Stage.ofPipe(input.number(), covered, 0).name(), input));
        }
      } else if (plan.command().runsProgram()) {
        bodyBytes += input.source().size() - plan.request().bodyStart(plan.layout(input));
      }
    }
    if (plan.command().runsProgram() && totals[0].bytes() != bodyBytes) {
      throw new Failure(
          "the chunks held "
              + totals[0].bytes()
              + " bytes of an input of "
              + bodyBytes
              + "; run the job again");
    }
  }

  /** The size of the count files so far. */
  static long bytes(WorkFolder folder) {
    long bytes = 0;
    for (String name : folder.list()) {
      bytes += name.startsWith(PartWriter.PREFIX) ? folder.resolve(name).toFile().length() : 0;
    }
    return bytes;
  }

  static String streamName(Input input) {
    return "stream" + input.number();
  }

  static String reducerName(int number) {
    return "reduce" + number;
  }

  private void addTask(int number) {
    Task task = plan.tasks().get(number);
    if (task.firstInput() != overranInput) {
      CountFile file = add(Task.name(number), plan.inputs().get(task.firstInput()));
      if (file.properties().containsKey(PartWriter.OVERRAN)) {
        overranInput = task.ranges().get(task.ranges().size() - 1).input();
      }
    }
  }

  private void addChunks(Input input, long size) {
    long covered = 0;
    int chunk = 0;
    for (; covered < size; chunk++) {
      CountFile file = add(Feeder.chunkName(input.number(), chunk), input);
      if (number(file, PartWriter.OFFSET) != covered) {
        throw FedChunk.misfit();
      }
      covered += length(file);
    }
    if (plan.folder().has(FedChunk.SPILL + Feeder.chunkName(input.number(), chunk))) {
      throw FedChunk.misfit();
    }
  }

  static long length(CountFile part) {
    return number(part, PartWriter.LENGTH);
  }

  private static long number(CountFile file, String property) {
    return Long.parseLong(file.properties().get(property));
  }

  /** Fails if the file is missing, damaged, or of another job, pass or chunk. */
  static CountFile open(Plan plan, PassNotes passes, String name) {
    if (!plan.folder().has(PartWriter.PREFIX + name)) {
      throw new Failure(
          "the count file of " + name + " is missing, so there is no answer; run the job again");
    }
    CountFile file = CountFile.open(plan.folder().resolve(PartWriter.PREFIX + name));
    if (!PartWriter.stamp(plan, passes, name).equals(file.properties().get(PartWriter.STAMP))) {
      throw new Failure(
          "the count file of " + name + " belongs to another job or chunk; run the job again");
    }
    return file;
  }

  private CountFile add(String name, Input input) {
    CountFile file = open(plan, passes, name);
    Map<String, String> properties = file.properties();
    if (properties.containsKey(PartWriter.FAILURE)) {
      throw new Failure(properties.get(PartWriter.FAILURE));
    }
    int side = plan.request().command().join() == Join.ALL ? 0 : input.number();
    totals[side].add(Totals.load(properties));
    for (String property : properties.keySet()) {
      if (property.startsWith(PartWriter.SAVED)) {
        savedInputs.add(property);
      }
    }
    if (properties.containsKey(PartWriter.OUTPUT_LENGTH)) {
      outputs.add(
          new MergeInput.ProgramOutput(
              plan.folder().resolve(MapWorker.OUTPUT + name),
              number(file, PartWriter.OUTPUT_LENGTH),
              number(file, PartWriter.OUTPUT_CHECKSUM),
              plan.request().run().resume() != null));
    }
    if (rows != Rows.OF_REDUCERS) {
      addChains(file, side);
    }
    return file;
  }

  private void addChains(CountFile file, int side) {
    boolean whole = rows != Rows.OF_WORKERS_FOR_ONE_REDUCER;
    for (Chain chain : file.chains()) {
      if (whole
          || chain.type != BlockType.TEXT
          || chain.partition() % plan.budget().workers() == reducer) {
        (side == 0 ? recent.left() : recent.right()).add(chain);
      }
    }
    Command command = plan.request().command();
    // Reducers must all see the same ranges of numbers, so they never fold.
    boolean foldable = whole && !command.rereadsInput() && !command.keepsRecords();
    long held = (long) BYTES_PER_CHAIN * (recent.left().size() + recent.right().size());
    if (foldable && held > resources.memory() / 4) {
      folded.addAll(new Merge(recent, Join.ALL, plan.partitioning(), resources).fold());
      recent = Counts.empty();
    }
  }

  Totals allTotals() {
    Totals all = new Totals();
    all.add(totals[0]);
    all.add(totals[1]);
    return all;
  }

  MergeInput mergeInput() {
    boolean reduced = rows == Rows.OF_REDUCERS;
    for (int number = 0; reduced && number < plan.budget().workers(); number++) {
      CountFile file = open(plan, passes, reducerName(number));
      hiddenKeys += number(file, PartWriter.HIDDEN_KEYS);
      addChains(file, 0);
    }
    folded.addAll(recent);
    Merge merge =
        new Merge(
            folded,
            reduced ? Join.ALL : plan.request().command().join(),
            plan.partitioning(),
            resources);
    List<Source> sources = new ArrayList<>();
    List<Layout> layouts = new ArrayList<>();
    for (Input input : plan.inputs()) {
      sources.add(input.source());
      if (input.route() != Input.Route.SAVED
          && !savedInputs.contains(PartWriter.SAVED + input.number())) {
        layouts.add(plan.layout(input));
      }
    }
    MergeInput.Inputs inputs = new MergeInput.Inputs(sources, layouts, totals[0]);
    // Only keys of the left side are printed.
    boolean leftIsSaved =
        layouts.size() < sources.size()
            && (plan.inputs().get(0).route() == Input.Route.SAVED
                || savedInputs.contains(PartWriter.SAVED + 0));
    List<Layout> printed =
        plan.command().join() == Join.ALL ? layouts : layouts.subList(0, leftIsSaved ? 0 : 1);
    return new MergeInput(
        merge,
        Profiles.complete(plan.profile(), plan.request(), printed),
        allTotals(),
        inputs,
        passes,
        hiddenKeys,
        outputs);
  }
}
