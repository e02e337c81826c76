package bigcount.job.plan;

import bigcount.base.Failure;
import bigcount.command.Command;
import bigcount.engine.index.Index;
import bigcount.format.Layout;
import bigcount.io.source.Decoding;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.query.Join;
import bigcount.query.KeySpec;
import bigcount.query.Query;
import bigcount.schema.Form;
import bigcount.schema.InputStart;
import bigcount.schema.Place;
import bigcount.schema.Place.Role;
import bigcount.schema.Reading;
import bigcount.schema.Syntax;
import bigcount.value.key.KeyShape;
import java.util.List;

/**
 * A checked command line. It knows an input by the number that is {@link Source#given}.
 *
 * @param fieldsOfB empty unless the second of two inputs has a key and a format of its own
 * @param signature what must be the same for a run to be resumed
 */
public record Request(
    KeySpec keys,
    List<String> fieldsOfB,
    StatedReadings readings,
    RunOptions run,
    Command command,
    String signature,
    Logs logs) {
  static final List<String> APPLICATION_KEY = List.of("level");

  /** What is known of a job's logs. Its first inputs tell, and the later ones are read alike. */
  public enum Logs {
    /** The user has named no key, so it is the client's address, or else the level. */
    WITH_OPEN_KEY,
    OPEN,
    /** Some input has a server's requests. */
    WITH_REQUESTS
  }

  Request with(Command other) {
    return new Request(keys, fieldsOfB, readings, run, other, signature, logs);
  }

  /** The request once it is known what its first inputs are. */
  Request withLogs(boolean hasRequests, boolean hasLevels) {
    KeyShape shape = keys.shape();
    if (logs == Logs.WITH_OPEN_KEY && hasLevels && !hasRequests) {
      String selection = shape.selection().replaceFirst("^-f ip", "-f level");
      shape = shape.withFields(shape.groups(), APPLICATION_KEY, shape.sum());
      shape = shape.withOptions(selection, shape.filter());
    }
    Logs known = hasRequests ? Logs.WITH_REQUESTS : logs;
    return new Request(keys.withShape(shape), fieldsOfB, readings, run, command, signature, known);
  }

  public Query query() {
    return command.query();
  }

  /** Whether the keys of an input are printed. Of two sides, mostly only A's are. */
  public boolean printsKeysOf(int input) {
    return input == 0 || !joins() || query().join() == Join.EITHER;
  }

  /** Whether an input, by its number, has a key and a format of its own. */
  private boolean standsApart(int input) {
    return input == 1 && !fieldsOfB.isEmpty();
  }

  /** Whether there are two inputs, A and B, whose keys are compared. */
  public boolean joins() {
    return query().joins();
  }

  /** Whether the inputs are printed tables of counts, and not records to be counted. */
  boolean readsCounts() {
    return readings.usual().form().syntax() == Syntax.COUNTS;
  }

  /**
   * How the records of an input become keys. Where A's records are chosen, so are the filters A's.
   */
  public KeySpec keys(int input) {
    boolean lookedUp = input == 1 && keys.rows() == KeySpec.Rows.MATCHED;
    KeySpec own =
        standsApart(input) ? keys.forOtherInput(fieldsOfB) : lookedUp ? keys.lookedUp() : keys;
    List<String> others = command.otherFields(input);
    return others.isEmpty() ? own : own.probing(others);
  }

  /**
   * Every input of records passes through here once its head is known, even a packed or piped one.
   */
  InputStart start(Source source, int inputCount, Head head) {
    if (!runsProgram() && Index.ENVELOPE.opens(head.bytes(), head.size())) {
      throw new Failure(
          source.name() + " is an index, not an input; query it with: bigcount member INDEX FILE");
    }
    int input = source.given();
    Role amongOthers = joins() ? Role.SIDE : inputCount > 1 ? Role.PART : Role.ALONE;
    Role role = standsApart(input) ? Role.APART : amongOthers;
    Form own = readings.of(input).form();
    boolean borrows = role == Role.APART && own.syntax() == Syntax.OPEN && !own.hasSeparator();
    boolean besideRequests = role == Role.PART && logs == Logs.WITH_REQUESTS;
    Place place = new Place(input, role, borrows ? readings.usual().form() : null, besideRequests);
    return new InputStart(source.name(), head, readings.of(input), place);
  }

  /** Whether A's records may be written as they are read, should B turn out to be small. */
  public boolean mayJoinInMemory() {
    return query().keepsRecords() && joins() && mayRunInOneJvm();
  }

  Decoding decoding(int input) {
    KeySpec spec = keys(input);
    boolean named = spec.others().every() || !spec.names().isEmpty();
    boolean records = spec.wantsFields() ? named : spec.rows() != KeySpec.Rows.UNUSED;
    return runsProgram()
        ? Decoding.BYTES
        : readings.of(input).decoding(standsApart(input), records);
  }

  /** With no header to repeat, map passes on even a byte order mark. */
  public int bodyStart(Layout layout) {
    return runsProgram() && readings.usual().header() != Reading.Header.PRESENT
        ? 0
        : layout.bodyStart();
  }

  /**
   * Whether the user's program takes the chunks, in their order and with every byte, in place of
   * workers that read keys.
   */
  public boolean runsProgram() {
    return command.program() != null;
  }

  /** Whether one thread reads the inputs in order, and stops once it has the answer. */
  public boolean endsEarly() {
    return query().endsEarly() && mayRunInOneJvm();
  }

  /** Whether the user left it open if there are worker processes at all. */
  public boolean mayRunInOneJvm() {
    return run.split() == RunOptions.Split.AUTO
        && run.chunkSize() == 0
        && run.resume() == null
        && !run.slurm()
        && !runsProgram();
  }
}
