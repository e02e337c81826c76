package bigcount.plan;

import bigcount.key.KeyProfile;
import bigcount.table.Partitioning;
import bigcount.work.WorkFolder;
import java.util.ArrayList;
import java.util.List;

/**
 * A plan without its folder, as the first JVM hands it to the others and to a run that resumes it.
 */
public record PlanFile(
    Request request,
    KeyProfile profile,
    Budget budget,
    Partitioning partitioning,
    List<Input> inputs,
    List<Task> tasks) {
  public static final String NAME = "plan";

  public static void save(Plan plan) {
    // The inputs have their names, and there may be 100,000.
    Request request = plan.request().withOperands(List.of());
    PlanFile file =
        new PlanFile(
            request,
            plan.profile(),
            plan.budget(),
            plan.partitioning(),
            plan.inputs(),
            plan.tasks());
    plan.folder().writeChecked(NAME, RecordWriter.bytesOf(file));
  }

  public static Plan load(WorkFolder folder) {
    PlanFile file = RecordReader.read(PlanFile.class, folder, NAME);
    List<String> names = new ArrayList<>();
    for (Input input : file.inputs) {
      names.add(input.source().name());
    }
    return new Plan(
        file.request.withOperands(names),
        folder,
        file.profile,
        file.budget,
        file.partitioning,
        file.inputs,
        file.tasks);
  }
}
