package bigcount.io.output;

import bigcount.base.Failure;
import bigcount.base.Parallel;
import bigcount.base.Scratch;
import bigcount.io.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.apache.commons.io.FileUtils;

/**
 * Files of one folder that belong together, such as shards: the folder never holds some of this run
 * and some of another.
 *
 * <p>They are written in a hidden subfolder. To publish them, that takes a visible name, the
 * marker; all old files move into it, all new ones move out, and it goes. A failure undoes the
 * moves, and a signal waits for them. Only kill -9 or a crash leaves the marker, with every file
 * that is missing inside it. The marker also makes two runs publish one after the other.
 */
public final class StagedSet implements AutoCloseable {
  private static final String OLD = "old.";

  /** Syncs that wait together share one commit of the file system's journal. */
  private static final int SYNC_THREADS = 32;

  /** A marker that nothing moves in or out of for this long was left by a dead run. */
  private static final long STALE_MILLIS = 2000;

  private record Move(Path from, Path to) {}

  private final Path folder;
  private final Path marker;
  private final Scratch scratch;
  private final Path hidden;
  private final List<String> names = new ArrayList<>();

  /** Names that are links or pipes lead elsewhere, so each is written and published on its own. */
  private final List<Output> linked = new ArrayList<>();

  private final Thread onSignal = new Thread(this::discard);
  private boolean discarded;

  /** Creates the folder if need be. */
  public StagedSet(Path folder, String markerName, Scratch scratch) {
    this.folder = folder;
    this.scratch = scratch;
    try {
      Path real = create(folder.toAbsolutePath());
      marker = real.resolve(markerName);
      hidden = scratch.newFileIn(real);
      Runtime.getRuntime().addShutdownHook(onSignal);
      // Private, since the files get the permissions of those that they replace only at the end.
      Scratch.createPrivate(hidden);
    } catch (IOException e) {
      throw Failure.cannot("write in " + folder, e);
    }
  }

  private static Path create(Path folder) throws IOException {
    Path path = Target.of(folder).path();
    if (!Files.isDirectory(path)) {
      Path parent = create(path.getParent());
      Files.createDirectories(path);
      StagedFile.syncFolder(parent);
    }
    return path.toRealPath();
  }

  /**
   * Fails now, and not after hours of work, if these files could not be written in the folder, or
   * are inputs.
   */
  public static void check(Path folder, Collection<String> names, List<Source> inputs) {
    Path existing = folder.toAbsolutePath();
    while (!Files.exists(existing)) {
      existing = existing.getParent();
    }
    if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
      String reason =
          Files.isDirectory(existing) ? "permission denied" : existing + " is no folder";
      throw new Failure("cannot write in " + folder + ": " + reason);
    }
    List<Path> files = names.stream().map(folder::resolve).filter(Files::exists).toList();
    files.forEach(StagedFile::check);
    StagedFile.checkIsNoInput(files, inputs);
  }

  /** Starts a file, on any thread. The caller closes it. */
  public synchronized Output open(String name) {
    requireLive();
    Path target = folder.resolve(name);
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)
        && !Files.isRegularFile(target, LinkOption.NOFOLLOW_LINKS)) {
      linked.add(Output.open(target, scratch));
      return linked.get(linked.size() - 1);
    }
    try {
      names.add(name);
      return Output.create(target, hidden.resolve(name));
    } catch (IOException e) {
      throw StagedFile.failure(target, e);
    }
  }

  /**
   * @param lastCheck runs when no other run can be publishing, and may refuse
   */
  public void publish(Runnable lastCheck) {
    Collections.sort(names);
    try {
      Permissions.copy(existing(), hidden);
      Parallel.forEach(names.size(), SYNC_THREADS, index -> sync(names.get(index)));
      exchange(lastCheck);
    } catch (IOException e) {
      throw Failure.cannot("write in " + folder, e);
    }
  }

  private List<Path> existing() {
    return names.stream().map(folder::resolve).filter(Files::isRegularFile).toList();
  }

  private void sync(String name) {
    StagedFile.syncFile(hidden.resolve(name), folder.resolve(name));
  }

  private synchronized void exchange(Runnable lastCheck) throws IOException {
    requireLive();
    takeMarker();
    List<Move> done = new ArrayList<>(List.of(new Move(hidden, marker)));
    try {
      lastCheck.run();
      // The first file is the first to go and the last to come, so no part looks like a whole set.
      for (Path old : existing()) {
        move(old, marker.resolve(OLD + old.getFileName()), done);
      }
      linked.forEach(Output::commit);
      for (int index = names.size() - 1; index >= 0; index--) {
        move(marker.resolve(names.get(index)), folder.resolve(names.get(index)), done);
      }
    } catch (IOException | RuntimeException e) {
      for (int index = done.size() - 1; index >= 0; index--) {
        Files.move(done.get(index).to, done.get(index).from, StandardCopyOption.ATOMIC_MOVE);
      }
      throw e;
    }
    move(marker, hidden, done);
    StagedFile.syncFolder(folder);
  }

  private static void move(Path from, Path to, List<Move> done) throws IOException {
    Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    done.add(new Move(from, to));
  }

  /** A folder cannot be renamed onto one that has files in it, so only one run has the marker. */
  private void takeMarker() throws IOException {
    Files.createFile(hidden.resolve("new-and-old-files-of-an-unfinished-run"));
    for (int attempt = 0; ; attempt++) {
      try {
        Files.move(hidden, marker, StandardCopyOption.ATOMIC_MOVE);
        return;
      } catch (IOException taken) {
        if (attempt == 30 || attempt > 0 && !Files.isDirectory(marker)) {
          throw taken;
        }
        removeMarkerIfStale();
      }
    }
  }

  private void removeMarkerIfStale() throws IOException {
    long modified = marker.toFile().lastModified();
    try {
      Thread.sleep(STALE_MILLIS);
    } catch (InterruptedException e) {
      throw new IOException("interrupted", e);
    }
    if (Files.isDirectory(marker) && marker.toFile().lastModified() == modified) {
      FileUtils.deleteDirectory(marker.toFile());
    }
  }

  private void requireLive() {
    if (discarded) {
      throw new Failure("interrupted");
    }
  }

  private synchronized void discard() {
    discarded = true;
    FileUtils.deleteQuietly(hidden.toFile());
  }

  /** Deletes the old files after {@link #publish}, and otherwise the new. */
  @Override
  public void close() {
    discard();
    try {
      Runtime.getRuntime().removeShutdownHook(onSignal);
    } catch (IllegalStateException shuttingDown) {
      // The hook finds nothing left to do.
    }
  }
}
