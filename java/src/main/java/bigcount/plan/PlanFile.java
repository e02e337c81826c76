package bigcount.plan;

import bigcount.base.Failure;
import bigcount.base.LengthPrefixed;
import bigcount.command.Command;
import bigcount.format.Layout;
import bigcount.key.KeyProfile;
import bigcount.key.KeySpec;
import bigcount.source.Source;
import bigcount.table.Partitioning;
import bigcount.work.WorkFolder;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Hands a plan from the first JVM to the others, and to a run that resumes it. */
public final class PlanFile {
  public static final String NAME = "plan";

  private PlanFile() {}

  public static void save(Plan plan) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      Request request = plan.request();
      Map<String, String> profile = new HashMap<>();
      plan.profile().store(profile);
      writeInputs(plan.inputs(), out);
      request.keys().write(out);
      LengthPrefixed.writeList(request.fieldsOfB(), out);
      out.writeBoolean(request.numericImplied());
      RecordCodec.write(request.run(), out);
      RecordCodec.write(request.command(), out);
      LengthPrefixed.writeText(request.signature(), out);
      LengthPrefixed.writeMap(profile, out);
      RecordCodec.write(plan.budget(), out);
      RecordCodec.write(plan.partitioning(), out);
      writeTasks(plan.tasks(), out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    plan.folder().writeChecked(NAME, bytes.toByteArray());
  }

  public static Plan load(WorkFolder folder) {
    try (DataInputStream in = folder.readChecked(NAME)) {
      List<Input> inputs = readInputs(in);
      List<String> names = new ArrayList<>();
      for (Input input : inputs) {
        names.add(input.source().name());
      }
      return new Plan(
          new Request(
              KeySpec.read(in),
              LengthPrefixed.readList(in),
              in.readBoolean(),
              names,
              RecordCodec.read(RunOptions.class, in),
              RecordCodec.read(Command.class, in),
              LengthPrefixed.readText(in)),
          folder,
          KeyProfile.load(LengthPrefixed.readMap(in)),
          RecordCodec.read(Budget.class, in),
          RecordCodec.read(Partitioning.class, in),
          inputs,
          readTasks(in));
    } catch (IOException e) {
      throw Failure.cannot("read the plan in " + folder.path(), e);
    }
  }

  /** Inputs in a row that share a layout store it once. */
  private static void writeInputs(List<Input> inputs, DataOutputStream out) throws IOException {
    out.writeInt(inputs.size());
    Optional<Layout> last = Optional.empty();
    for (Input input : inputs) {
      input.source().write(out);
      out.writeByte(input.route().ordinal());
      out.writeBoolean(input.plannedLayout() != last);
      if (input.plannedLayout() != last) {
        last = input.plannedLayout();
        out.writeBoolean(last.isPresent());
        out.write(last.isPresent() ? bytesOf(last.get()) : new byte[0]);
      }
    }
  }

  private static List<Input> readInputs(DataInputStream in) throws IOException {
    List<Input> inputs = new ArrayList<>();
    Optional<Layout> layout = Optional.empty();
    for (int left = in.readInt(); left > 0; left--) {
      Source source = Source.read(in);
      Input.Route route = Input.Route.values()[in.readByte()];
      if (in.readBoolean()) {
        layout = in.readBoolean() ? Optional.of(Layout.read(in)) : Optional.empty();
      }
      inputs.add(new Input(inputs.size(), source, route, layout));
    }
    return inputs;
  }

  static byte[] bytesOf(Layout layout) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      layout.write(new DataOutputStream(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static void writeTasks(List<Task> tasks, DataOutputStream out) throws IOException {
    out.writeInt(tasks.size());
    for (Task task : tasks) {
      out.writeInt(task.ranges().size());
      for (Task.Range range : task.ranges()) {
        out.writeInt(range.input());
        out.writeLong(range.from());
        out.writeLong(range.to());
      }
    }
  }

  private static List<Task> readTasks(DataInputStream in) throws IOException {
    List<Task> tasks = new ArrayList<>();
    for (int tasksLeft = in.readInt(); tasksLeft > 0; tasksLeft--) {
      List<Task.Range> ranges = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        ranges.add(new Task.Range(in.readInt(), in.readLong(), in.readLong()));
      }
      tasks.add(new Task(ranges));
    }
    return tasks;
  }
}
