package bigcount.support;

import bigcount.base.Ascii;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;

/**
 * The files of a log that is written, rotated and compressed at random. Each may start with the
 * same banner, and may have nothing else. No two other records are alike, so a running total is
 * right if it holds each record once that a run could see.
 */
public final class LogLife {
  /** A file, with the key of each record by where that ends. The last may not be written whole. */
  private static final class LogFile {
    final StringBuilder text = new StringBuilder();
    final TreeMap<Integer, String> keys = new TreeMap<>();
    boolean packed;
    long modified;

    /** A copy has that of its original. */
    int number;
  }

  /** So many lines are too much to be taken for a banner, unless a record follows them. */
  private static final int LONG_BANNER = 600;

  private final Choices luck;
  private final Path folder;

  /** Whether it is CSV with a header, whose records span lines. */
  private final boolean table;

  private final int bannerLines;

  /** The key of each record, by the number of its file and by where it ends. */
  private final Map<List<Integer>, String> seen = new HashMap<>();

  /** The live file is first. */
  private final List<LogFile> files = new ArrayList<>();

  private String unwritten = "";
  private int records;
  private int logs;
  private long clock = 1_700_000_000;

  public LogLife(Choices luck, Path folder) throws IOException {
    this.luck = luck;
    this.folder = Files.createDirectories(folder);
    table = luck.oneIn(3);
    bannerLines = List.of(0, 0, 1, 10, 50, LONG_BANNER).get(luck.below(6));
    files.add(fresh());
    begin();
  }

  /** What its owner would say of a file that a run cannot tell from a copy. */
  public String alike() {
    return bannerLines == 0 ? "copy" : "new";
  }

  /** The options that make the right key of a record. */
  public String options() {
    return table ? "--csv -f note" : "";
  }

  private LogFile fresh() {
    LogFile file = new LogFile();
    file.text.append(table ? "id,note\n" : "");
    file.number = logs++;
    for (int line = 0; line < bannerLines; line++) {
      file.text.append(table ? "0," : "").append("banner " + line + "\n");
      file.keys.put(file.text.length(), "banner " + line);
    }
    return file;
  }

  private void begin() throws IOException {
    files.get(0).modified = clock++;
    store(0);
    write(bannerLines == LONG_BANNER ? 1 : 0, false);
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
    live.modified = live.text.length() > before ? clock++ : live.modified;
    setTime(0);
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
    begin();
  }

  /** What is written between the copy and the truncation is in no file afterwards. */
  private void copyAndTruncate(Runnable run) throws IOException {
    write(0, false);
    shiftOlder();
    LogFile copy = new LogFile();
    copy.text.append(files.get(0).text);
    copy.keys.putAll(files.get(0).keys);
    copy.number = files.get(0).number;
    copy.modified = clock++;
    files.add(1, copy);
    store(1);

    if (luck.oneIn(2)) {
      // One option cannot say that a short file is a copy, and another one a log of its own.
      write(bannerLines == 0 ? luck.size(1500) - 1 : 0, false);
      run.run();
    }
    files.set(0, fresh());
    begin();
  }

  private void compress(Runnable run) throws IOException {
    int index = luck.below(files.size());
    if (index > 0 && !files.get(index).packed) {
      files.get(index).packed = true;
      // gzip keeps a file's time, unless it writes to a pipe.
      files.get(index).modified = bannerLines == 0 ? clock++ : files.get(index).modified;
      store(index);
      // For a moment, both forms are there.
      if (luck.oneIn(3)) {
        run.run();
      }
      discard(path(index, false));
    }
  }

  private void dropOldest(Runnable run) throws IOException {
    if (files.size() > 2) {
      run.run();
      discard(path(files.size() - 1));
      files.remove(files.size() - 1);
    }
  }

  /** Were it deleted, the file system would decide whether a later file gets its inode. */
  private void discard(Path file) throws IOException {
    Files.move(file, folder.resolveSibling("discarded" + clock++));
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
    setTime(index);
  }

  private void setTime(int index) throws IOException {
    Files.setLastModifiedTime(path(index), FileTime.fromMillis(1000 * files.get(index).modified));
  }

  private Map<List<Integer>, String> withVisible(Map<List<Integer>, String> keys) {
    for (LogFile file : files) {
      file.keys
          .headMap(file.text.length(), true)
          .forEach((end, key) -> keys.put(List.of(file.number, end), key));
    }
    return keys;
  }

  /** What count would print of the total if a run ended now. */
  public String totalAfterRun() {
    return Plain.table(withVisible(new HashMap<>(seen)).values());
  }

  /** Says that a run has ended well, and returns what count must now print of the total. */
  public String noteRun() {
    return Plain.table(withVisible(seen).values());
  }
}
