package bigcount.job;

import bigcount.base.Failure;
import bigcount.base.Totals;
import bigcount.countfile.Chain;
import bigcount.countfile.CountFile;
import bigcount.countfile.Lane;
import bigcount.input.FileRange;
import bigcount.merge.Counts;
import bigcount.merge.Join;
import bigcount.merge.Merge;
import bigcount.merge.Resources;
import bigcount.query.Evidence;
import bigcount.query.Query;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers a job's count files in input order, and proves that they cover every input once. */
final class Parts {
  /** Whose rows are gathered. The totals are always the workers'. */
  private enum Rows {
    OF_WORKERS,
    OF_WORKERS_FOR_ONE_REDUCER,
    OF_REDUCERS
  }

  private static final int BYTES_PER_CHAIN = 160;

  /** One for each side. */
  final Totals[] totals = {new Totals(), new Totals()};

  private final Job job;
  private final Resources resources;
  private final PassNotes passes;
  private final Map<String, byte[]> headers = new LinkedHashMap<>();
  private final Counts folded = Counts.empty();
  private Counts recent = Counts.empty();
  private long hiddenKeys;

  /** The input whose later tasks are void, because an earlier one read on to its end. */
  private int overranInput = -1;

  private final Rows rows;
  private final int reducer;

  static Parts ofWorkers(Job job, Resources resources) {
    return new Parts(job, resources, Rows.OF_WORKERS, 0);
  }

  static Parts forReducer(int reducer, Job job, Resources resources) {
    return new Parts(job, resources, Rows.OF_WORKERS_FOR_ONE_REDUCER, reducer);
  }

  static Parts ofReducers(Job job, Resources resources) {
    return new Parts(job, resources, Rows.OF_REDUCERS, 0);
  }

  private Parts(Job job, Resources resources, Rows rows, int reducer) {
    this.job = job;
    this.resources = resources;
    this.rows = rows;
    this.reducer = reducer;

    passes = new PassNotes(job.folder());
    int task = 0;
    for (Input input : job.inputs()) {
      for (;
          task < job.tasks().size() && job.tasks().get(task).first().input() <= input.number();
          task++) {
        addTask(task);
      }
      if (input.route() == Input.Route.FED) {
        addChunks(input, length(add(streamName(input), input)));
      } else if (input.route() == Input.Route.SPLIT) {
        addChunks(input, input.source().size());
      }
    }
  }

  /** The size of the count files so far. */
  static long bytes(WorkFolder folder) {
    long bytes = 0;
    for (String name : folder.list()) {
      bytes += name.startsWith(Part.PREFIX) ? folder.resolve(name).toFile().length() : 0;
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
    Task task = job.tasks().get(number);
    if (task.first().input() != overranInput) {
      CountFile file = add(Task.name(number), job.inputs().get(task.first().input()));
      if (file.properties().containsKey(Part.OVERRAN)) {
        overranInput = task.pieces().get(task.pieces().size() - 1).input();
      }
    }
  }

  private void addChunks(Input input, long size) {
    long covered = 0;
    for (int chunk = 0; covered < size; chunk++) {
      String name = Feeder.chunkName(input.number(), chunk);
      if (!job.folder().has(Part.PREFIX + name)
          && input.route() == Input.Route.SPLIT
          && input.source().path().toFile().length() < size) {
        throw input.source().unreadable(FileRange.truncated());
      }
      covered += length(add(name, input));
    }
  }

  private static long length(CountFile file) {
    return Long.parseLong(file.properties().get(Part.LENGTH));
  }

  /** Fails if the file is missing, damaged, or of another job, pass or chunk. */
  static CountFile open(Job job, PassNotes passes, String name) {
    if (!job.folder().has(Part.PREFIX + name)) {
      throw new Failure(
          "the count file of " + name + " is missing, so there is no answer; run the job again");
    }
    CountFile file = CountFile.open(job.folder().resolve(Part.PREFIX + name));
    if (!Part.stamp(job, passes, name).equals(file.properties().get(Part.STAMP))) {
      throw new Failure(
          "the count file of " + name + " belongs to another job or chunk; run the job again");
    }
    return file;
  }

  private CountFile add(String name, Input input) {
    CountFile file = open(job, passes, name);
    Map<String, String> properties = file.properties();
    if (properties.containsKey(Part.FAILURE)) {
      throw new Failure(properties.get(Part.FAILURE));
    }
    int side = job.request().query().join() == Join.ALL ? 0 : input.number();
    totals[side].add(Totals.load(properties));
    for (Map.Entry<String, String> property : properties.entrySet()) {
      if (property.getKey().startsWith(Part.HEADER)) {
        headers.putIfAbsent(
            property.getValue().strip(), property.getValue().getBytes(StandardCharsets.ISO_8859_1));
      }
    }
    if (rows != Rows.OF_REDUCERS) {
      addChains(file, side);
    }
    return file;
  }

  private void addChains(CountFile file, int side) {
    boolean whole = rows != Rows.OF_WORKERS_FOR_ONE_REDUCER;
    for (Chain chain : file.chains()) {
      if (whole || chain.lane != Lane.TEXT || chain.low % job.budget().workers() == reducer) {
        (side == 0 ? recent.left() : recent.right()).add(chain);
      }
    }
    Query.Need need = job.request().query().need();
    // Reducers must all see the same ranges of numbers, so they never fold.
    boolean foldable = whole && (need == Query.Need.COUNTS || need == Query.Need.ORDERED_COUNTS);
    long held = (long) BYTES_PER_CHAIN * (recent.left().size() + recent.right().size());
    if (foldable && held > resources.memory() / 4) {
      folded.addAll(new Merge(recent, Join.ALL, job.partitioning(), resources).fold());
      recent = Counts.empty();
    }
  }

  Totals allTotals() {
    Totals all = new Totals();
    all.add(totals[0]);
    all.add(totals[1]);
    return all;
  }

  Evidence evidence() {
    boolean reduced = rows == Rows.OF_REDUCERS;
    for (int number = 0; reduced && number < job.budget().workers(); number++) {
      CountFile file = open(job, passes, reducerName(number));
      hiddenKeys += Long.parseLong(file.properties().get(Part.HIDDEN_KEYS));
      addChains(file, 0);
    }
    folded.addAll(recent);
    Merge merge =
        new Merge(
            folded,
            reduced ? Join.ALL : job.request().query().join(),
            job.partitioning(),
            resources);
    List<String> names = new ArrayList<>();
    for (Input input : job.inputs()) {
      names.add(input.source().name());
    }
    Evidence.Inputs inputs = new Evidence.Inputs(names, new ArrayList<>(headers.values()));
    return new Evidence(merge, job.profile(), allTotals(), inputs, passes, hiddenKeys);
  }
}
