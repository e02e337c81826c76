package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.Slices;
import bigcount.base.Words;
import bigcount.format.Colours;
import bigcount.format.Records;
import bigcount.format.log.LogVariable.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Walks a whole batch along one template, a variable at a time. A value of the usual form takes a
 * few steps on whole words, and any other goes to its {@link ValueReader}, so the lane finds just
 * what the {@link LineWalker} would. It leaves to that each line that is cut short, has colours or
 * does not fit.
 *
 * <p>The same steps cost twice as much when they are taken a line at a time, and also when one loop
 * both finds the end of a value and passes its tail.
 */
final class QuickLane {
  /** In place of a row's cursor. */
  private static final int OUT = -1;

  /**
   * A value, and all that is of fixed width behind it.
   *
   * @param last the last variable in the tail, or else the first
   * @param isScanned false if the first has a fixed width too, or no usual form at all
   */
  private record Stretch(int first, int last, boolean isScanned, FixedText tail) {}

  private final LineWalker walker;
  private final List<Stretch> stretches = new ArrayList<>();

  /** For a variable of fixed width: where it starts in its tail, and how wide it is. */
  private final int[] offsets;

  private final int[] widths;

  /** By row, where the next value starts. */
  private final int[] cursors = new int[Batch.CAPACITY];

  private final int[] unusualRows = new int[Batch.CAPACITY];
  private final Slices unwanted = new Slices();
  private int rowsLeft;

  QuickLane(LineWalker walker) {
    this.walker = walker;
    offsets = new int[walker.readers.length];
    widths = new int[offsets.length];
    for (int index = 0; index < offsets.length; index++) {
      ValueReader reader = walker.readers[index];
      boolean isSure = reader.variable.option() == null;
      String fixed = isSure ? fixedForm(reader) : "";
      Stretch start = new Stretch(index, index, isSure && canScan(reader), new FixedText(""));
      Stretch before = index == 0 ? null : stretches.get(stretches.size() - 1);
      if (before != null && !fixed.isEmpty() && (before.isScanned || widths[before.first] > 0)) {
        start = stretches.remove(stretches.size() - 1);
      }
      offsets[index] = start.tail.length;
      widths[index] = fixed.length();
      FixedText tail = new FixedText(start.tail.text + fixed + reader.variable.after());
      stretches.add(new Stretch(start.first, index, start.isScanned, tail));
    }
  }

  /** Empty unless the usual value has a fixed width. */
  private static String fixedForm(ValueReader reader) {
    return switch (reader.shape) {
      case USER -> reader.isQuoted || reader.mark == 0 ? "" : "-";
      case STATUS -> Ascii.isDigit(reader.mark) ? "" : FixedText.pattern("000");
      case FIXED_TIME -> FixedText.pattern(reader.variable.pattern());
      case BRACKETED_TIME -> LogTimes.COMMON_START.text;
      default -> "";
    };
  }

  private static boolean canScan(ValueReader reader) {
    int mark = reader.mark;
    boolean hasMark = mark > 0 && mark <= '~' && !Ascii.isDigit(mark);
    return switch (reader.shape) {
      case ADDRESS, VIRTUAL_HOST, SIZE, NUMBER, ISO_TIME, WORD, TEXT -> hasMark;
      case LIST, PHRASE, REQUEST -> hasMark && reader.isQuoted;
      default -> false;
    };
  }

  /** Returns whether any row is {@link #isLeft}. */
  boolean read(Records records) {
    rowsLeft = 0;

    start(records);
    for (Stretch stretch : stretches) {
      read(records, stretch);
    }
    if (walker.readers.length == walker.targets.length) {
      finish(records);
    }
    for (Slices values : walker.lacking) {
      Arrays.fill(values.from, 0, records.size, OUT);
      Arrays.fill(values.to, 0, records.size, OUT);
    }
    return rowsLeft > 0;
  }

  private void read(Records records, Stretch stretch) {
    Slices values = walker.targets[stretch.first];
    values = values == null || widths[stretch.first] > 0 ? unwanted : values;

    System.arraycopy(cursors, 0, values.from, 0, records.size);
    if (stretch.isScanned) {
      scan(records, walker.readers[stretch.first], values.to);
    } else {
      System.arraycopy(cursors, 0, values.to, 0, records.size);
    }
    int count = passTail(records, stretch, values.to);
    for (int index = stretch.first; index < stretch.last + 1; index++) {
      if (widths[index] > 0 && walker.targets[index] != null) {
        place(records.size, values.to, index);
      }
    }
    for (int index = 0; index < count; index++) {
      readUnusual(records, stretch, unusualRows[index]);
    }
  }

  /** Whether a row that holds a record is still to be read. */
  boolean isLeft(int row) {
    return cursors[row] == OUT;
  }

  private void start(Records records) {
    System.arraycopy(records.from, 0, cursors, 0, records.size);
    boolean anyDropped = records.rowsOf(Batch.NONE) > 0;
    for (int row = 0; anyDropped && row < records.size; row++) {
      cursors[row] = records.kind[row] == Batch.NONE ? OUT : records.from[row];
    }
    // No address starts with a byte order mark, so such a line is left in any case.
    FixedText opening = walker.opening;
    boolean looks = opening.length > 0 || walker.readers[0].shape != Shape.ADDRESS;
    for (int row = 0; looks && row < records.size; row++) {
      if (cursors[row] != OUT) {
        int from = Records.skipFileStart(records.bytes, cursors[row], records.to[row]);
        cursors[row] =
            opening.isAt(records.bytes, from, records.to[row]) ? from + opening.length : leave();
      }
    }
  }

  private int leave() {
    rowsLeft++;
    return OUT;
  }

  /** Finds where a value would end in each row, if it is as usual. */
  private void scan(Records records, ValueReader reader, int[] ends) {
    switch (reader.shape) {
      case ADDRESS -> scanDotted(records.bytes, records.size, ends);
      case SIZE, NUMBER -> scanDigits(records.bytes, records.size, ends, reader.hasFraction());
      case ISO_TIME, VIRTUAL_HOST -> scanOthers(records, ends, reader.shape == Shape.ISO_TIME);
      default -> scanText(records.bytes, records.size, ends, reader);
    }
  }

  private void scanDotted(byte[] bytes, int size, int[] ends) {
    for (int row = 0; row < size; row++) {
      ends[row] = cursors[row] == OUT ? OUT : HostParser.dottedEnd(bytes, cursors[row]);
    }
  }

  private void scanOthers(Records records, int[] ends, boolean times) {
    for (int row = 0; row < records.size; row++) {
      int from = cursors[row];
      ends[row] =
          from == OUT
              ? OUT
              : times
                  ? LogTimes.isoEnd(records.bytes, from, records.to[row])
                  : HostParser.virtualHostEnd(records.bytes, from);
    }
  }

  private void scanDigits(byte[] bytes, int size, int[] ends, boolean fractions) {
    for (int row = 0; row < size; row++) {
      int end = cursors[row] == OUT ? OUT : digitsEnd(bytes, cursors[row]);
      ends[row] =
          fractions && end > cursors[row] && bytes[end] == '.' ? digitsEnd(bytes, end + 1) : end;
    }
  }

  private void scanText(byte[] bytes, int size, int[] ends, ValueReader reader) {
    long marks = Words.repeat(reader.mark);
    // Outside quotes, a blank or a quote is unusual. Inside them, a colour code is.
    long bounds = Words.repeat(reader.isQuoted ? ' ' : '"' + 1);
    for (int row = 0; row < size; row++) {
      ends[row] = cursors[row] == OUT ? OUT : textEnd(bytes, cursors[row], marks, bounds);
    }
  }

  /** Passes the tail where it is as usual. Lists the other rows, and returns their number. */
  private int passTail(Records records, Stretch stretch, int[] ends) {
    byte[] bytes = records.bytes;
    FixedText tail = stretch.tail;
    int shortest = widths[stretch.first] > 0 ? 0 : 1;
    int count = 0;
    for (int row = 0, size = records.size; row < size; row++) {
      int from = cursors[row];
      if (from != OUT
          && ends[row] - from >= shortest
          && tail.isAt(bytes, ends[row], records.to[row])) {
        cursors[row] = ends[row] + tail.length;
      } else if (from != OUT) {
        unusualRows[count++] = row;
      }
    }
    return count;
  }

  private static int digitsEnd(byte[] bytes, int from) {
    return from + Words.first(Words.notDigits(Words.get(bytes, from)));
  }

  /** The first mark or byte below the bound, as the newline is; {@code from} behind a backslash. */
  private static int textEnd(byte[] bytes, int from, long marks, long bounds) {
    int at = from;
    long low = stops(bytes, at, marks, bounds);
    long high = stops(bytes, at + 8, marks, bounds);
    while ((low | high) == 0) {
      at += 16;
      low = stops(bytes, at, marks, bounds);
      high = stops(bytes, at + 8, marks, bounds);
    }
    at += Words.first(low, high);
    return at > from && bytes[at - 1] == '\\' ? from : at;
  }

  /** The high bit of the first such byte in a word, and perhaps of later ones. */
  private static long stops(byte[] bytes, int at, long marks, long bounds) {
    long word = Words.get(bytes, at);
    return ((word ^ marks) - Words.ONES | word - bounds) & ~word & Words.HIGH_BITS;
  }

  private void place(int size, int[] tailStarts, int index) {
    Slices values = walker.targets[index];
    int offset = offsets[index];
    int width = widths[index];
    for (int row = 0; row < size; row++) {
      values.set(row, tailStarts[row] + offset, tailStarts[row] + offset + width);
    }
  }

  private void readUnusual(Records records, Stretch stretch, int row) {
    byte[] bytes = records.bytes;
    int to = records.to[row];
    int at = cursors[row];
    for (int index = stretch.first; index <= stretch.last && at >= 0; index++) {
      ValueReader reader = walker.readers[index];
      at = reader.read(bytes, at, to);
      at = at == ValueReader.LINE_END && walker.mayEndBehind(index) ? to : at;
      if (walker.targets[index] != null) {
        walker.targets[index].set(row, reader.from, reader.to);
      }
    }
    boolean fits =
        at >= 0
            && (records.isColourless || !LogText.holds(bytes, cursors[row], at, Colours.ESCAPE))
            && (stretch.last < widths.length - 1 || walker.maySurelyFollow(bytes, at, to));
    cursors[row] = fits ? at : leave();
  }

  private void finish(Records records) {
    for (int row = 0; row < records.size; row++) {
      int at = cursors[row];
      int to = records.to[row];
      if (at != OUT && at < to && !walker.maySurelyFollow(records.bytes, at, to)) {
        cursors[row] = leave();
      }
    }
  }
}
