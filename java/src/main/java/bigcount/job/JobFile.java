package bigcount.job;

import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.countfile.KeyProfile;
import bigcount.countfile.Stored;
import bigcount.input.Source;
import bigcount.table.Partitioning;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Hands a job from the first JVM to the others. Each parses the command line again for itself. */
final class JobFile {
  static final String NAME = "job";

  private JobFile() {}

  static void save(Job job, List<String> arguments) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      out.writeInt(arguments.size());
      for (String argument : arguments) {
        Stored.writeText(argument, out);
      }
      Map<String, String> profile = new HashMap<>();
      job.profile().store(profile);
      Stored.writeMap(profile, out);
      Budget budget = job.budget();
      writeLongs(
          out,
          budget.cap(),
          budget.workers(),
          budget.workerHeap(),
          budget.threads(),
          budget.soleHeap());
      write(job.partitioning(), out);
      writeWork(job, out);
      out.writeInt(FileBytes.checksum(bytes.toByteArray(), 0, bytes.size()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    job.folder().write(NAME, bytes.toByteArray());
  }

  private static void write(Partitioning partitioning, DataOutputStream out) throws IOException {
    writeLongs(out, partitioning.count(), partitioning.seed());
    out.writeBoolean(partitioning.isOrdered());
    for (int index = 0; partitioning.isOrdered() && index < partitioning.count() - 1; index++) {
      Stored.writeBytes(partitioning.splitters().get(index), out);
    }
  }

  private static void writeWork(Job job, DataOutputStream out) throws IOException {
    out.writeInt(job.inputs().size());
    for (Input input : job.inputs()) {
      Source source = input.source();
      Stored.writeText(source.name(), out);
      Stored.writeText(source.path() == null ? "" : source.path().toString(), out);
      Stored.writeText(source.kind().name(), out);
      writeLongs(out, source.size(), source.inode(), source.modified());
      Stored.writeText(input.route().name(), out);
    }
    out.writeInt(job.tasks().size());
    for (Task task : job.tasks()) {
      out.writeInt(task.pieces().size());
      for (Task.Piece piece : task.pieces()) {
        writeLongs(out, piece.input(), piece.from(), piece.to());
      }
    }
  }

  static Job load(WorkFolder folder, Function<List<String>, Request> parser) {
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
        arguments.add(Stored.readText(in));
      }
      Map<String, String> profile = Stored.readMap(in);
      Budget budget =
          new Budget(
              in.readLong(),
              (int) in.readLong(),
              in.readLong(),
              (int) in.readLong(),
              in.readLong());
      return new Job(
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
      splitters.add(Stored.readBytes(in));
    }
    return new Partitioning(count, seed, splitters);
  }

  private static List<Input> readInputs(DataInputStream in) throws IOException {
    List<Input> inputs = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      Source source =
          new Source(
              Stored.readText(in),
              Path.of(Stored.readText(in)),
              Source.Kind.valueOf(Stored.readText(in)),
              in.readLong(),
              in.readLong(),
              in.readLong());
      inputs.add(new Input(inputs.size(), source, Input.Route.valueOf(Stored.readText(in))));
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
