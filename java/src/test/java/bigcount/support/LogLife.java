package bigcount.support;

import bigcount.base.Ascii;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.zip.GZIPOutputStream;

/**
 * The files of a log that is written, rotated and compressed at random. No two of its records are
 * alike, so a running total is right if it holds each record once that a run could see.
 */
public final class LogLife {
  /** A file, with the key of each record by where that ends. The last may not be written whole. */
  private static final class LogFile {
    final StringBuilder text = new StringBuilder();
    final TreeMap<Integer, String> keys = new TreeMap<>();
    boolean packed;
  }

  private final Choices luck;
  private final Path folder;

  /** Whether it is CSV with a header, whose records span lines. */
  private final boolean table;

  private final Set<String> seen = new TreeSet<>();

  /** The live file is first. */
  private final List<LogFile> files = new ArrayList<>();

  private String unwritten = "";
  private int records;

  public LogLife(Choices luck, Path folder) throws IOException {
    this.luck = luck;
    this.folder = Files.createDirectories(folder);
    table = luck.oneIn(3);
    files.add(fresh());
    store(0);
  }

  /** The options that make the right key of a record. */
  public String options() {
    return table ? "--csv -f note" : "";
  }

  private LogFile fresh() {
    LogFile file = new LogFile();
    file.text.append(table ? "id,note\n" : "");
    return file;
  }

  /** Does one thing. {@code run} must add the folder to the total, and call {@link #noteRun}. */
  public void step(Runnable run) throws IOException {
    switch (luck.below(9)) {
      case 0 -> rename();
      case 1 -> copyAndTruncate(run);
      case 2, 3 -> compress(run);
      case 4 -> dropOldest(run);
      default -> write(luck.size(1500) - 1, luck.oneIn(3));
    }
  }

  private void write(int count, boolean stopsInRecord) throws IOException {
    LogFile live = files.get(0);
    int before = live.text.length();
    live.text.append(unwritten);
    unwritten = "";
    for (int left = count; left > 0; left--) {
      String key = "r" + records + (table ? " \n" : " ") + luck.soup(30, "x", "yz") + records++;
      String record = table ? records + ",\"" + key + "\"\n" : key + "\n";
      live.keys.put(live.text.length() + record.length(), key.replace("\n", "\\n"));
      int written = left == 1 && stopsInRecord ? luck.below(record.length()) : record.length();
      live.text.append(record, 0, written);
      unwritten = record.substring(written);
    }
    Files.writeString(path(0), live.text.substring(before), StandardOpenOption.APPEND);
  }

  private void shiftOlder() throws IOException {
    for (int index = files.size() - 1; index > 0; index--) {
      Files.move(path(index), path(index + 1, files.get(index).packed));
    }
  }

  private void rename() throws IOException {
    write(0, false);
    shiftOlder();
    Files.move(path(0), path(1, false));
    files.add(0, fresh());
    store(0);
  }

  /** What is written between the copy and the truncation is in no file afterwards. */
  private void copyAndTruncate(Runnable run) throws IOException {
    write(0, false);
    shiftOlder();
    LogFile copy = new LogFile();
    copy.text.append(files.get(0).text);
    copy.keys.putAll(files.get(0).keys);
    files.add(1, copy);
    store(1);

    if (luck.oneIn(2)) {
      write(luck.size(1500) - 1, false);
      run.run();
    }
    files.set(0, fresh());
    store(0);
  }

  private void compress(Runnable run) throws IOException {
    int index = luck.below(files.size());
    if (index > 0 && !files.get(index).packed) {
      files.get(index).packed = true;
      store(index);
      // For a moment, both forms are there.
      if (luck.oneIn(3)) {
        run.run();
      }
      Files.delete(path(index, false));
    }
  }

  private void dropOldest(Runnable run) throws IOException {
    if (files.size() > 2) {
      run.run();
      Files.delete(path(files.size() - 1));
      files.remove(files.size() - 1);
    }
  }

  private Path path(int index) {
    return path(index, files.get(index).packed);
  }

  private Path path(int index, boolean packed) {
    return folder.resolve("app.log" + (index == 0 ? "" : "." + index) + (packed ? ".gz" : ""));
  }

  private void store(int index) throws IOException {
    LogFile file = files.get(index);
    try (OutputStream raw = Files.newOutputStream(path(index));
        OutputStream out = file.packed ? new GZIPOutputStream(raw) : raw) {
      out.write(Ascii.bytes(file.text.toString()));
    }
  }

  /** What count would print of the total if a run ended now. */
  public String totalAfterRun() {
    Set<String> all = new TreeSet<>(seen);
    files.forEach(file -> all.addAll(file.keys.headMap(file.text.length(), true).values()));
    return Plain.table(all);
  }

  /** Says that a run has ended well, and returns what count must now print of the total. */
  public String noteRun() {
    files.forEach(file -> seen.addAll(file.keys.headMap(file.text.length(), true).values()));
    return Plain.table(seen);
  }
}
