package bigcount.job.run;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import bigcount.base.Scratch;
import bigcount.io.countfile.ChainReader;
import bigcount.io.countfile.CountFile;
import bigcount.io.source.Source;
import bigcount.job.plan.Plan;
import bigcount.job.plan.Request;
import bigcount.job.work.FolderOwner;
import bigcount.job.work.Owner;
import bigcount.job.work.WorkFolder;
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

  private Resumption() {}

  /** Opens or creates the folder, or fails if it holds other work. */
  static WorkFolder claim(Request request, List<Source> sources, FolderOwner owner) {
    String signature = signature(request, sources);
    Path parent = request.run().resume();
    WorkFolder folder = new WorkFolder(parent.toAbsolutePath().resolve(FOLDER));
    try {
      if (!Files.exists(folder.path())) {
        Files.createDirectories(parent.toFile().getCanonicalFile().toPath());
        Scratch.createPrivate(folder.path());
      }
      if (isUnused(folder)) {
        Files.writeString(folder.resolve(SIGNATURE), signature);
      }
      refuseOtherWork(folder, signature, parent);
      folder.write(WorkFolder.OWNER, Ascii.bytes(Owner.machine() + " " + owner.pid()));
    } catch (IOException e) {
      throw Failure.cannot("work in " + parent, e);
    }
    owner.entrust(folder, true);
    return folder;
  }

  /** A run that was killed or had no room may have got no further than an empty signature. */
  private static boolean isUnused(WorkFolder folder) {
    return folder.list().length == (folder.has(SIGNATURE) ? 1 : 0)
        && folder.read(SIGNATURE).length == 0;
  }

  /** The first line stands for the options, and each further one for an input. */
  private static String signature(Request request, List<Source> sources) {
    StringBuilder signature =
        new StringBuilder(request.signature().replace("\\", "\\\\").replace("\n", "\\n"));
    for (Source source : sources) {
      if (source.isStream()) {
        String reason = "since it cannot tell whether " + source.name() + " is unchanged";
        throw new Failure("--resume needs files, " + reason);
      }
      signature.append("\n" + source.path() + "\0 " + source.version());
    }
    return signature.append('\n').toString();
  }

  private static void refuseOtherWork(WorkFolder work, String signature, Path parent)
      throws IOException {
    Path folder = parent.resolve(FOLDER);
    String before = new String(work.read(SIGNATURE), StandardCharsets.UTF_8);
    if (before.isEmpty()) {
      throw new Failure(
          folder + " is not the work of bigcount; choose another folder for --resume");
    }
    if (!before.equals(signature)) {
      boolean sameOptions = before.startsWith(signature.substring(0, signature.indexOf('\n') + 1));
      String cause = "cannot resume: " + (sameOptions ? "an input has" : "the options have");
      throw new Failure(cause + " changed; to start again, remove " + folder);
    }
    String[] owner = Ascii.text(work.read(WorkFolder.OWNER)).split(" ");
    if (owner[0].equals(Owner.machine()) && Owner.isAlive(Long.parseLong(owner[1]))) {
      throw new Failure(parent + " is in use by process " + owner[1] + "; wait for it to end");
    }
  }

  /** Takes the last attempt's plan. Keeps what is whole of that attempt, and deletes the rest. */
  static Plan resume(Plan plan) {
    WorkFolder folder = plan.folder();
    for (String name : folder.list()) {
      // The parts may rest on what it said.
      if ((name.equals(PassNotes.NAME) || name.startsWith(Plan.LAYOUT)) && !folder.isWhole(name)) {
        folder.deleteAll(PartWriter.PREFIX);
        folder.delete(name);
      }
    }
    PassNotes passes = PassNotes.load(folder);
    List<String> kept = List.of(SIGNATURE, WorkFolder.OWNER, Plan.NAME, PassNotes.NAME);
    for (String name : folder.list()) {
      if (!kept.contains(name)
          && !name.startsWith(Plan.LAYOUT)
          && !name.startsWith(WorkFolder.INPUT)
          && !(name.startsWith(PartWriter.PREFIX) && isWhole(plan, passes, name))) {
        folder.delete(name);
      }
    }
    return plan;
  }

  private static boolean isWhole(Plan plan, PassNotes passes, String name) {
    try {
      CountFile part = PartSet.open(plan, passes, name.substring(PartWriter.PREFIX.length()));
      ChainReader.verify(part.chains);
      return true;
    } catch (Failure damaged) {
      return false;
    }
  }
}
