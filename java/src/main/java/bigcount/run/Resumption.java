package bigcount.run;

import bigcount.base.Failure;
import bigcount.countfile.Chain;
import bigcount.countfile.ChainReader;
import bigcount.plan.Plan;
import bigcount.plan.PlanFile;
import bigcount.plan.Request;
import bigcount.source.Source;
import bigcount.work.Owner;
import bigcount.work.ScriptChannel;
import bigcount.work.WorkFolder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * --resume: keeps a job in a folder of its own inside the user's, and touches nothing else there.
 */
final class Resumption {
  private static final String FOLDER = "bigcount-job";
  private static final String SIGNATURE = "signature";
  private static final String OWNER = "owner";

  private Resumption() {}

  /** Opens or creates the folder, or fails if it holds other work. */
  static WorkFolder claim(Request request, List<Source> sources, ScriptChannel driver) {
    String signature = signature(request, sources);
    Path parent = request.run().resume();
    WorkFolder folder = new WorkFolder(parent.toAbsolutePath().resolve(FOLDER));
    try {
      if (!Files.exists(folder.path())) {
        Files.createDirectories(parent.toFile().getCanonicalFile().toPath());
        WorkFolder.createPrivate(folder.path());
      }
      if (isUnused(folder)) {
        Files.writeString(folder.resolve(SIGNATURE), signature);
      }
      refuseOtherWork(folder, signature, parent);
      folder.write(OWNER, (Owner.machine() + " " + driver.pid()).getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw Failure.cannot("work in " + parent, e);
    }
    driver.tell("work", folder.path(), "keep");
    return folder;
  }

  /** A run that was killed or had no room may have got no further than an empty signature. */
  private static boolean isUnused(WorkFolder folder) {
    return folder.list().length == (folder.has(SIGNATURE) ? 1 : 0)
        && folder.read(SIGNATURE).length == 0;
  }

  /** The first line stands for the options, and each further one for an input. */
  private static String signature(Request request, List<Source> sources) {
    StringBuilder signature = new StringBuilder(request.signature().replace('\n', '\0'));
    for (Source source : sources) {
      if (source.kind() == Source.Kind.STREAM) {
        throw new Failure(
            "--resume needs files, since it cannot tell whether "
                + source.name()
                + " is unchanged");
      }
      signature.append('\n').append(source.path()).append(' ').append(source.size());
      signature.append(' ').append(source.inode()).append(' ').append(source.modified());
    }
    return signature.append('\n').toString();
  }

  private static void refuseOtherWork(WorkFolder folder, String signature, Path parent)
      throws IOException {
    String before = new String(folder.read(SIGNATURE), StandardCharsets.UTF_8);
    if (before.isEmpty()) {
      throw new Failure(
          parent.resolve(FOLDER)
              + " is not the work of bigcount; choose another folder for --resume");
    }
    if (!before.equals(signature)) {
      boolean sameOptions = before.startsWith(signature.substring(0, signature.indexOf('\n') + 1));
      throw new Failure(
          "cannot resume: "
              + (sameOptions ? "an input has" : "the options have")
              + " changed; to start again, remove "
              + parent.resolve(FOLDER));
    }
    String[] owner = new String(folder.read(OWNER), StandardCharsets.UTF_8).split(" ");
    if (owner[0].equals(Owner.machine()) && Owner.isAlive(Long.parseLong(owner[1]))) {
      throw new Failure(parent + " is in use by process " + owner[1] + "; wait for it to end");
    }
  }

  /**
   * Keeps the plan and the count files that are whole, and deletes the rest of the last attempt.
   */
  static void tidy(Plan plan) {
    if (!PassNotes.isWhole(plan.folder().read(PassNotes.NAME))) {
      plan.folder().delete(PassNotes.NAME);
    }
    PassNotes passes = new PassNotes(plan.folder());
    List<String> kept = List.of(SIGNATURE, OWNER, PlanFile.NAME, PassNotes.NAME);
    for (String name : plan.folder().list()) {
      if (!kept.contains(name)
          && !(name.startsWith(PartWriter.PREFIX) && isWhole(plan, passes, name))) {
        plan.folder().delete(name);
      }
    }
  }

  private static boolean isWhole(Plan plan, PassNotes passes, String name) {
    try (ChainReader reader = new ChainReader()) {
      for (Chain chain :
          PartSet.open(plan, passes, name.substring(PartWriter.PREFIX.length())).chains()) {
        reader.verify(chain);
      }
      return true;
    } catch (Failure damaged) {
      return false;
    }
  }
}
