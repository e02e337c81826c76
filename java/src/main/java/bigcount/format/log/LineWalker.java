package bigcount.format.log;

import static bigcount.format.log.LogText.MISFIT;

import bigcount.base.Ascii;
import bigcount.base.Slices;
import bigcount.format.log.LogTemplate.Style;
import bigcount.format.log.LogVariable.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Walks a line along one template, as far as the wanted variables need. */
final class LineWalker {
  /** Fewer values would pass for the start of many a line. */
  private static final int TELLING_VALUES = 3;

  final FixedText opening;

  /** One for each variable up to the last that is read. */
  final ValueReader[] readers;

  /** Where each of those goes; null unless it is wanted. */
  final Slices[] targets;

  /** The wanted variables that only other templates have. */
  final List<Slices> lacking = new ArrayList<>();

  /** The variable at which the last line ended or stopped fitting, and where that starts. */
  int stop;

  int stopFrom;

  /** Whether the last line goes on behind the template's end. */
  boolean hasMore;

  private final Style style;
  private final int sure;

  /** Whether it only asks which log a line is of, for which its later values need not fit. */
  private final boolean wantsNothing;

  /** Whether a blank in some value would pass for its end. */
  private boolean mayEndEarly;

  /** The values go by slot, and are null where nothing needs them. */
  LineWalker(LogTemplate template, LogNames names, Slices[] values) {
    style = template.style();
    opening = new FixedText(template.opening());
    sure = template.sureVariable();
    targets = new Slices[template.variables().size()];
    lacking.addAll(Arrays.asList(values));
    lacking.removeAll(Collections.singleton(null));
    wantsNothing = lacking.isEmpty();
    int lastWanted = wantsNothing ? targets.length - 1 : 0;
    for (int index = 0; index < targets.length; index++) {
      // Of a variable that comes twice, the first counts.
      Slices value = values[names.slotOf(template.variables().get(index))];
      if (lacking.remove(value)) {
        targets[index] = value;
        lastWanted = index;
      }
    }
    readers = new ValueReader[template.lastToRead(lastWanted) + 1];
    for (int index = 0; index < readers.length; index++) {
      readers[index] = new ValueReader(template, index, index == readers.length - 1);
      mayEndEarly |= readers[index].variable.mayEndEarly();
      if (index > 0 && readers[index].shape.isTime()) {
        readers[index - 1].nextTime = readers[index];
      }
    }
  }

  /** Whether a line that ends behind a variable has all that is to be read. */
  boolean mayEndBehind(int index) {
    return index == readers.length - 1 && index >= sure;
  }

  /** Whether the last line that fitted has every variable that is read. */
  boolean isWhole() {
    return stop == readers.length && stopFrom == MISFIT;
  }

  /**
   * A line may end early. It fits {@code surely} only if it comes so far that it can be of no other
   * template, and no notice.
   */
  boolean fits(byte[] bytes, int from, int to, boolean surely) {
    stop = 0;
    stopFrom = MISFIT;
    if (opening.isAt(bytes, from, to) && walk(0, bytes, from + opening.length, to)) {
      return !(hasMore && mayEndEarly)
          || !hasOtherReading(bytes, to) && walk(0, bytes, from + opening.length, to);
    }
    boolean isCut = stopFrom != MISFIT;
    return surely ? stop > sure && (isCut || wantsNothing) : isCut && isTelling();
  }

  /** Returns whether all fits. {@link #stopFrom} is MISFIT unless the line ends early. */
  private boolean walk(int first, byte[] bytes, int from, int to) {
    hasMore = false;
    stopFrom = MISFIT;
    int at = from;
    for (stop = first; stop < readers.length; stop++) {
      at = readers[stop].read(bytes, at, to);
      if (at < 0) {
        stopFrom = at == MISFIT ? MISFIT : at == ValueReader.CUT ? readers[stop].from : to;
        stop += at == ValueReader.LINE_END ? 1 : 0;
        return false;
      }
    }
    boolean fits = mayFollow(bytes, at, to);
    stop -= fits ? 0 : 1;
    return fits;
  }

  /** Whether enough of a line that is cut short was seen to take it for a record. */
  private boolean isTelling() {
    boolean telling = !style.isCommon() && stop >= (style.isBuiltIn() ? TELLING_VALUES : 1);
    for (int index = 0; style.isCommon() && index < stop; index++) {
      telling |= readers[index].isAddress() || readers[index].shape.isTime();
    }
    return telling;
  }

  /** Whether the line may go on so behind the last variable that is read, in any case. */
  boolean maySurelyFollow(byte[] bytes, int at, int to) {
    return mayFollow(bytes, at, to) && !(hasMore && mayEndEarly);
  }

  /** Servers add fields at a line's end. But some show that a column was put in further up. */
  private boolean mayFollow(byte[] bytes, int at, int to) {
    ValueReader last = readers[readers.length - 1];
    int word = Ascii.skipBlanks(bytes, at, to);
    hasMore = readers.length == targets.length && word < to;
    if (readers.length < targets.length) {
      int end = Ascii.wordEnd(bytes, word, to);
      boolean size = LogText.isInteger(bytes, word, end) || LogText.isDash(bytes, word, end);
      return !(size && style.isCommon() && last.shape == Shape.SIZE)
          || !LogText.holds(bytes, end, to, '"');
    }
    boolean refusesQuotes = !style.isBuiltIn() && !style.escapesQuotes();
    return at == to
        || (word > at || bytes[at] == last.separator)
            && !(refusesQuotes && LogText.holds(bytes, at, to, '"'));
  }

  /** Whether a value with a blank in it would explain the line's further fields. */
  private boolean hasOtherReading(byte[] bytes, int to) {
    for (int index = readers.length - 2; index >= 0; index--) {
      ValueReader reader = readers[index];
      boolean open =
          reader.variable.mayEndEarly()
              && reader.from < reader.to
              && !LogText.isDash(bytes, reader.from, reader.to);
      int limit = open ? LogText.closingQuote(bytes, reader.from, to) : 0;
      for (int at = LogText.nextWord(bytes, reader.to, to); open && at < limit; ) {
        at = LogText.nextWord(bytes, at, to);
        if (at <= limit && walk(index + 1, bytes, at, to) && !hasMore) {
          stop = index;
          return true;
        }
      }
    }
    return false;
  }

  /** Stores the wanted values of the last line. */
  void keep(int row, UsualFields fields) {
    for (int index = 0; index < readers.length; index++) {
      if (targets[index] != null && index < stop) {
        targets[index].set(row, readers[index].from, readers[index].to);
      } else if (targets[index] != null) {
        targets[index].setAbsent(row);
      }
    }
    for (Slices values : lacking) {
      values.setAbsent(row);
    }
    if (stop < targets.length && stopFrom != MISFIT) {
      fields.noteCut(row, targets[stop], stopFrom);
    }
  }
}
