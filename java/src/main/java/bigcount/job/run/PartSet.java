package bigcount.job.run;

import bigcount.base.Failure;
import bigcount.base.Totals;
import bigcount.engine.exchange.Counts;
import bigcount.engine.exchange.Resources;
import bigcount.engine.merge.Merge;
import bigcount.engine.merge.MergeInput;
import bigcount.format.Layout;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.CountFile;
import bigcount.job.plan.Input;
import bigcount.job.plan.Plan;
import bigcount.job.plan.Shapes;
import bigcount.job.plan.Task;
import bigcount.query.Join;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Gathers a job's count files in input order, and proves that they cover every input once. */
final class PartSet {
  /** Whose rows are gathered. The totals are always the workers'. */
  enum Rows {
    OF_WORKERS,
    /** Those of the workers that fall to one reducer. */
    OF_ONE_SHARE,
    OF_REDUCERS
  }

  private static final int BYTES_PER_CHAIN = 160;

  /** One for each side. */
  final Totals[] totals = {new Totals(), new Totals()};

  /** Those of the inputs that are no saved counts, once {@link #mergeInput} has gathered them. */
  final List<Layout> layouts = new ArrayList<>();

  private final Plan plan;
  private final Resources resources;
  private final PassNotes passes;

  private final Counts folded = Counts.empty();
  private Counts recent = Counts.empty();

  /** The input whose later tasks are void, because an earlier one read on to its end. */
  private int overranInput = -1;

  private final Rows rows;
  private final int reducer;

  PartSet(Plan plan, Resources resources, Rows rows, int reducer) {
    this.plan = plan;
    this.resources = resources;
    this.rows = rows;
    this.reducer = reducer;

    passes = PassNotes.load(plan.folder());
    List<Task> tasks = plan.tasks();
    int task = 0;
    boolean raw = plan.request().runsProgram();
    long bodyBytes = 0;
    for (Input input : plan.inputs()) {
      while (task < tasks.size() && tasks.get(task).firstInput() <= input.number()) {
        addTask(task++);
      }
      if (input.isReadByFirstJvm()) {
        long fed =
            add(Stage.of(Stage.Kind.STREAM, input.number()), input).number(PartWriter.LENGTH);
        addChunks(input, fed);
        bodyBytes += fed;
      } else if (input.route() == Input.Route.SPLIT) {
        for (long covered = plan.layout(input).bodyStart(); covered < input.source().size(); ) {
          covered += add(Stage.ofPipe(input.number(), covered, 0), input).number(PartWriter.LENGTH);
        }
      } else if (raw) {
        bodyBytes += input.source().size() - plan.request().bodyStart(plan.layout(input));
      }
    }
    if (raw && totals[0].bytes != bodyBytes) {
      throw Failure.tryAgain(
          "the chunks held " + totals[0].bytes + " bytes of an input of " + bodyBytes);
    }
  }

  private void addTask(int number) {
    Task task = plan.tasks().get(number);
    if (task.firstInput() != overranInput) {
      CountFile file = add(Stage.of(Stage.Kind.TASK, number), plan.inputs().get(task.firstInput()));
      if (file.properties.containsKey(PartWriter.OVERRAN)) {
        overranInput = task.ranges().get(task.ranges().size() - 1).input();
      }
    }
  }

  private void addChunks(Input input, long size) {
    long covered = 0;
    int chunk = 0;
    for (; covered < size; chunk++) {
      CountFile file = add(Stage.ofChunk(input.number(), chunk, covered), input);
      if (file.number(PartWriter.OFFSET) != covered) {
        throw FedChunk.misfit();
      }
      covered += file.number(PartWriter.LENGTH);
    }
    if (plan.folder().has(FedChunk.SPILL + Stage.ofChunk(input.number(), chunk, size).name())) {
      throw FedChunk.misfit();
    }
  }

  /** Fails if the file is missing, damaged, or of another job, pass or chunk. */
  static CountFile open(Plan plan, PassNotes passes, String name) {
    if (!plan.folder().has(PartWriter.PREFIX + name)) {
      throw Failure.tryAgain("the count file of " + name + " is missing, so there is no answer");
    }
    CountFile file = CountFile.open(plan.folder().resolve(PartWriter.PREFIX + name));
    if (!PartWriter.stamp(plan, passes, name).equals(file.properties.get(PartWriter.STAMP))) {
      throw Failure.tryAgain("the count file of " + name + " belongs to another job or chunk");
    }
    return file;
  }

  private CountFile add(Stage stage, Input input) {
    CountFile file = open(plan, passes, stage.name());
    Map<String, String> properties = file.properties;
    if (properties.containsKey(PartWriter.FAILURE)) {
      throw new Failure(properties.get(PartWriter.FAILURE));
    }
    int side = plan.request().joins() ? input.source().given() : 0;
    totals[side].add(properties);

    if (rows != Rows.OF_REDUCERS) {
      addChains(file, side);
    } else {
      // Reducers take only the values of these groups.
      folded.addAll(new Counts(file.chains, List.of()).of(BlockType.GROUPS));
    }
    return file;
  }

  private void addChains(CountFile file, int side) {
    boolean whole = rows != Rows.OF_ONE_SHARE;
    for (Chain chain : file.chains) {
      if (whole
          || chain.type != BlockType.TEXT
          || chain.partition() % plan.budget().workers() == reducer) {
        (side == 0 ? recent.left() : recent.right()).add(chain);
      }
    }

    // Reducers must all see the same ranges of numbers, so they never fold.
    boolean foldable = whole && !plan.query().rereadsInput() && !plan.query().keepsRecords();
    long held = (long) BYTES_PER_CHAIN * (recent.left().size() + recent.right().size());
    if (foldable && held > resources.memory() / 4) {
      folded.addAll(new Merge(recent, Join.ALL, plan.partitioning(), resources).fold());
      recent = Counts.empty();
    }
  }

  MergeInput mergeInput() {
    boolean reduced = rows == Rows.OF_REDUCERS;
    long hiddenKeys = 0;
    for (int number = 0; reduced && number < plan.budget().workers(); number++) {
      CountFile file = open(plan, passes, Stage.of(Stage.Kind.REDUCE, number).name());
      hiddenKeys += file.number(PartWriter.HIDDEN_KEYS);
      addChains(file, 0);
    }
    folded.addAll(recent);
    Join join = reduced ? Join.ALL : plan.query().join();

    Totals all = new Totals();
    all.add(totals[0]);
    all.add(totals[1]);
    int printed = 0;
    for (Input input : plan.inputs()) {

      // Only saved counts leave their readings under their number.
      if (!all.readings.containsKey(Integer.toString(input.number()))) {
        layouts.add(plan.layout(input));
        printed += plan.request().printsKeysOf(input.source().given()) ? 1 : 0;
      }
    }

    return new MergeInput(
        new Merge(folded, join, plan.partitioning(), resources),
        Shapes.complete(plan, layouts.subList(0, printed), all),
        all,
        new MergeInput.Inputs(
            plan.sources(), totals[0], plan.hashingIn(passes.number()), plan.styles()),
        passes.notes(),
        notes -> passes.advance(plan.folder(), notes),
        hiddenKeys);
  }
}
