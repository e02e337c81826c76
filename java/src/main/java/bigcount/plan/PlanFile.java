package bigcount.plan;

import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.base.LengthPrefixed;
import bigcount.key.KeyProfile;
import bigcount.source.Source;
import bigcount.table.Partitioning;
import bigcount.work.WorkFolder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Hands a job from the first JVM to the others. Each parses the command line again for itself. */
public final class PlanFile {
  public static final String NAME = "job";

  private PlanFile() {}

  public static void save(Plan plan, List<String> arguments) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      out.writeInt(arguments.size());
      for (String argument : arguments) {
        LengthPrefixed.writeText(argument, out);
      }
      Map<String, String> profile = new HashMap<>();
      plan.profile().store(profile);
      LengthPrefixed.writeMap(profile, out);
      Budget budget = plan.budget();
      writeLongs(
          out,
          budget.cap(),
          budget.workers(),
          budget.workerHeap(),
          budget.threads(),
          budget.soleHeap());
      write(plan.partitioning(), out);
      writeWork(plan, out);
      out.writeInt(FileBytes.checksum(bytes.toByteArray(), 0, bytes.size()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    plan.folder().write(NAME, bytes.toByteArray());
  }

  private static void write(Partitioning partitioning, DataOutputStream out) throws IOException {
    writeLongs(out, partitioning.count(), partitioning.seed());
    out.writeBoolean(partitioning.isOrdered());
    for (int index = 0; partitioning.isOrdered() && index < partitioning.count() - 1; index++) {
      LengthPrefixed.writeBytes(partitioning.splitters().get(index), out);
    }
  }

  private static void writeWork(Plan plan, DataOutputStream out) throws IOException {
    out.writeInt(plan.inputs().size());
    for (Input input : plan.inputs()) {
      input.source().write(out);
      LengthPrefixed.writeText(input.route().name(), out);
    }
    out.writeInt(plan.tasks().size());
    for (Task task : plan.tasks()) {
      out.writeInt(task.pieces().size());
      for (Task.Piece piece : task.pieces()) {
        writeLongs(out, piece.input(), piece.from(), piece.to());
      }
    }
  }

  public static Plan load(WorkFolder folder, Function<List<String>, Request> parser) {
    byte[] bytes = folder.read(NAME);
    int end = bytes.length - Integer.BYTES;
    if (end < 0 || FileBytes.checksum(bytes, 0, end) != ByteBuffer.wrap(bytes).getInt(end)) {
      throw new Failure(
          "the plan in "
              + folder.path()
              + " is missing or damaged; if this is another machine, -T must be on shared storage");
    }
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
      List<String> arguments = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        arguments.add(LengthPrefixed.readText(in));
      }
      Map<String, String> profile = LengthPrefixed.readMap(in);
      Budget budget =
          new Budget(
              in.readLong(),
              (int) in.readLong(),
              in.readLong(),
              (int) in.readLong(),
              in.readLong());
      return new Plan(
          parser.apply(arguments),
          folder,
          KeyProfile.load(profile),
          budget,
          readPartitioning(in),
          readInputs(in),
          readTasks(in));
    } catch (IOException e) {
      throw Failure.cannot("read the plan in " + folder.path(), e);
    }
  }

  private static Partitioning readPartitioning(DataInputStream in) throws IOException {
    int count = (int) in.readLong();
    long seed = in.readLong();
    List<byte[]> splitters = in.readBoolean() ? new ArrayList<>() : null;
    while (splitters != null && splitters.size() < count - 1) {
      splitters.add(LengthPrefixed.readBytes(in));
    }
    return new Partitioning(count, seed, splitters);
  }

  private static List<Input> readInputs(DataInputStream in) throws IOException {
    List<Input> inputs = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      Source source = Source.read(in);
      inputs.add(
          new Input(inputs.size(), source, Input.Route.valueOf(LengthPrefixed.readText(in))));
    }
    return inputs;
  }

  private static List<Task> readTasks(DataInputStream in) throws IOException {
    List<Task> tasks = new ArrayList<>();
    for (int tasksLeft = in.readInt(); tasksLeft > 0; tasksLeft--) {
      List<Task.Piece> pieces = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        pieces.add(new Task.Piece((int) in.readLong(), in.readLong(), in.readLong()));
      }
      tasks.add(new Task(pieces));
    }
    return tasks;
  }

  private static void writeLongs(DataOutputStream out, long... values) throws IOException {
    for (long value : values) {
      out.writeLong(value);
    }
  }
}
