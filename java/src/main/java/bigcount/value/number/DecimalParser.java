package bigcount.value.number;

import bigcount.base.Batch;
import bigcount.base.Digits;
import bigcount.base.ExactSum;
import bigcount.base.NumberParser;
import bigcount.base.Search;
import bigcount.base.Slices;
import bigcount.base.Vector;
import bigcount.base.Words;
import bigcount.value.Misfit;
import bigcount.value.ValueParser;

/**
 * The parser of numbers. Nearly all are a sign, digits and a decimal mark. A batch's first values
 * choose the loop that reads those: one for a fixed number of places, or one for up to eight bytes.
 * A last loop takes what is left of up to 18 digits, and {@link WrittenNumber} reads the rest.
 *
 * <p>Signs and lengths differ at random, so the loops do not branch on them.
 */
public final class DecimalParser extends ValueParser {
  private static final int MOST_DIGITS = 18;
  private static final int THOUSANDS = 3;
  private static final int SAMPLED = 8;
  private static final long ONE = ExactSum.pack(1, 0);
  private static final long LARGEST = Long.MAX_VALUE / ONE;
  private static final String NAME_THE_MARK =
      "name its decimal mark with --decimal , or --decimal .";

  private final NumberStyle style;
  private final WrittenNumber written = new WrittenNumber();

  /** So many places may as well be a group of thousands; -1 if the style leaves no such doubt. */
  private final int doubtfulPlaces;

  private String unit = "";

  public DecimalParser(NumberStyle style) {
    this.style = style;
    doubtfulPlaces = style.doubts(style.decimalMark) ? THOUSANDS : -1;
  }

  @Override
  public boolean parseUsual(Batch batch, Slices cells, Vector into) {
    // A bit for each number of places, and one for what is no plain number.
    int places = 0;
    int longest = 0;
    for (int row = 0, seen = 0; row < batch.size && seen < SAMPLED; row++) {
      if (batch.kind[row] == Batch.TEXT && !cells.isEmpty(row)) {
        places |= 1 << ExactSum.places(plain(batch.bytes, cells.from[row], cells.to[row]));
        longest = Math.max(longest, cells.to[row] - cells.from[row]);
        seen++;
      }
    }
    int fixed = Integer.numberOfTrailingZeros(places);
    boolean alike = places == 1 << fixed && fixed < Long.BYTES && fixed != doubtfulPlaces;
    boolean anyLeft;
    if (alike && longest <= Long.BYTES) {
      anyLeft = parseShortAlike(batch, cells, into.values, fixed);
    } else if (alike) {
      anyLeft = parseLongAlike(batch, cells, into.values, fixed);
    } else if (longest <= Long.BYTES) {
      anyLeft = parseShort(batch, cells, into.values);
    } else {
      anyLeft = super.parseUsual(batch, cells, into);
    }
    return anyLeft && parseRest(batch, cells, into.values);
  }

  /** As {@link ExactSum#pack}, for digits that surely fit. */
  private static long pack(long digits, int places) {
    return digits * ONE + places;
  }

  /** All ones if a word of digits' values starts with a minus sign. */
  private static long minus(long word) {
    return (word & 0xFF ^ '-' ^ '0') - 1 >> 63;
  }

  /** A sign becomes a leading zero, and the last digit moves to the highest byte. */
  private static long aligned(long word, long minus, int length) {
    return (word + (minus & -('-' ^ '0'))) << (-length << 3);
  }

  private boolean parseShortAlike(Batch batch, Slices cells, long[] values, int places) {
    byte[] bytes = batch.bytes;
    byte[] kinds = batch.kind;
    int[] starts = cells.from;
    int[] ends = cells.to;
    int markBit = Long.SIZE - Byte.SIZE * (places + 1);
    long markByte = places == 0 ? 0 : 0xFFL << markBit;
    long mark = (Words.repeat(style.decimalMark) ^ Digits.ZEROS) & markByte;
    long before = places == 0 ? 0 : (1L << markBit) - 1;
    int shortest = places == 0 ? 1 : places + 2;
    boolean anyLeft = false;
    for (int row = 0, size = batch.size; row < size; row++) {
      int length = ends[row] - starts[row];
      if (kinds[row] != Batch.TEXT || length == 0) {
        values[row] = ExactSum.ABSENT;
        continue;
      }
      long word = Words.get(bytes, starts[row]) ^ Digits.ZEROS;
      long minus = minus(word);
      word = aligned(word, minus, length) ^ mark;
      // The digits before the mark move up over it.
      long digits = Digits.value(word + (word & before) * 0xFF);
      values[row] = pack((digits ^ minus) - minus, places);
      if ((Digits.aboveNine(word) | word & markByte) != 0
          || (Long.BYTES - length | length + (int) minus - shortest) < 0) {
        values[row] = UNREAD;
        anyLeft = true;
      }
    }
    return anyLeft;
  }

  private boolean parseLongAlike(Batch batch, Slices cells, long[] values, int places) {
    byte[] bytes = batch.bytes;
    byte[] kinds = batch.kind;
    int[] starts = cells.from;
    int[] ends = cells.to;
    // An integer's last digits take the place of the fraction.
    int tail = places == 0 ? Long.BYTES : places + 1;
    int shift = Long.SIZE - Byte.SIZE * tail;
    long markByte = places == 0 ? 0 : 0xFFL << shift;
    long mark = (Words.repeat(style.decimalMark) ^ Digits.ZEROS) & markByte;
    long unit = Digits.powerOfTen(places == 0 ? tail : places);
    boolean anyLeft = false;
    for (int row = 0, size = batch.size; row < size; row++) {
      int length = ends[row] - starts[row] - tail;
      if (kinds[row] != Batch.TEXT || length < 1 || length > Long.BYTES) {
        values[row] = UNREAD;
        anyLeft = true;
        continue;
      }
      long head = Words.get(bytes, starts[row]) ^ Digits.ZEROS;
      long rest = (Words.get(bytes, ends[row] - tail) ^ Digits.ZEROS) << shift ^ mark;
      long minus = minus(head);
      head = aligned(head, minus, length);
      long digits = Digits.value(head) * unit + Digits.value(rest);
      values[row] = pack((digits ^ minus) - minus, places);
      if ((Digits.aboveNine(head) | Digits.aboveNine(rest) | rest & markByte) != 0
          || length + minus == 0) {
        values[row] = UNREAD;
        anyLeft = true;
      }
    }
    return anyLeft;
  }

  private boolean parseShort(Batch batch, Slices cells, long[] values) {
    byte[] bytes = batch.bytes;
    byte[] kinds = batch.kind;
    int[] starts = cells.from;
    int[] ends = cells.to;
    long marks = Words.repeat(style.decimalMark) ^ Digits.ZEROS;
    int doubtful = doubtfulPlaces;
    boolean anyLeft = false;
    for (int row = 0, size = batch.size; row < size; row++) {
      int length = ends[row] - starts[row];
      if (kinds[row] != Batch.TEXT || length == 0) {
        values[row] = ExactSum.ABSENT;
        continue;
      }
      long word = Words.get(bytes, starts[row]) ^ Digits.ZEROS;
      long minus = minus(word);
      word = aligned(word, minus, length);
      long mark = Digits.aboveNine(word);
      int places = Long.numberOfLeadingZeros(mark) >>> 3 & 7;
      long misfits = mark & mark - 1 | (word ^ marks) & (mark >>> 7) * 0xFF;
      long outOfBounds =
          mark | Long.BYTES - length | length + minus - 1 | (places ^ doubtful & 15) - 1;
      // The digits before the mark move up over it.
      long before = (mark << 1) + (-mark >> 63);
      long digits = Digits.value(word << 8 & before | word & ~before);
      values[row] = pack((digits ^ minus) - minus, places);
      if ((misfits | outOfBounds >>> 63) != 0) {
        values[row] = UNREAD;
        anyLeft = true;
      }
    }
    return anyLeft;
  }

  private boolean parseRest(Batch batch, Slices cells, long[] values) {
    byte[] bytes = batch.bytes;
    boolean anyLeft = false;

    for (int row = 0, size = batch.size; row < size; row++) {
      if (values[row] == UNREAD) {
        int from = cells.from[row];
        int to = cells.to[row];

        values[row] =
            batch.kind[row] != Batch.TEXT || from == to ? ExactSum.ABSENT : plain(bytes, from, to);
        anyLeft |= values[row] == UNREAD;
      }
    }

    return anyLeft;
  }

  /** The packed value of a sign, digits and a decimal mark between them; else {@link #UNREAD}. */
  private long plain(byte[] bytes, int from, int to) {
    long word = Words.get(bytes, from) ^ Digits.ZEROS;
    long minus = minus(word);
    word = aligned(word, minus, Long.BYTES);
    int inWord = Words.first(Digits.aboveNine(word));
    int first = from - (int) minus;
    int mark = inWord < Long.BYTES ? from + inWord : Digits.skip(bytes, first, to);
    int places = to - mark - 1;
    if (places <= 0) {
      long integer =
          to - first < MOST_DIGITS && to > first ? Digits.parse(bytes, first, to - first) : -1;
      return integer < 0 ? UNREAD : pack((integer ^ minus) - minus, 0);
    }
    if (mark == first
        || to - first - 1 > MOST_DIGITS
        || bytes[mark] != style.decimalMark
        || places == doubtfulPlaces && mark - first <= THOUSANDS && bytes[first] != '0') {
      return UNREAD;
    }
    long whole =
        inWord < Long.BYTES
            ? Digits.value(word << (-inWord << 3))
            : Digits.parse(bytes, first, mark - first);
    long fraction = Digits.parse(bytes, mark + 1, places);
    long digits = whole * Digits.powerOfTen(places) + fraction;
    return (fraction | LARGEST - digits) < 0 ? UNREAD : pack((digits ^ minus) - minus, places);
  }

  @Override
  protected Misfit read(byte[] bytes, int from, int to, Vector into, int row) {
    long usual = from < to ? plain(bytes, from, to) : UNREAD;
    if (usual != UNREAD) {
      into.values[row] = usual;
      unit = "";
      return null;
    }
    boolean bare = style.readsPointAsDecimal() && written.parser.scan(bytes, from, to);
    if (!bare && !written.read(bytes, from, to, style)) {
      return misfitOf(bytes, from, to);
    }
    written.parser.store(into, row);
    unit = bare ? "" : written.amount.unit;
    return null;
  }

  @Override
  public String unit() {
    return unit;
  }

  private Misfit misfitOf(byte[] bytes, int from, int to) {
    WrittenNumber.Marks marks = written.marksOf(bytes, from, to);
    String doubt = "can be read in more than one way";
    if (marks == WrittenNumber.Marks.NEITHER) {
      if (Digits.skip(bytes, from + 1, to) - from > NumberParser.MOST_DIGITS) {
        return Misfit.bad(
            "has more than the limit of " + NumberParser.MOST_DIGITS + " digits", null);
      }
      boolean list = style == NumberStyle.BARE && Search.indexOf(bytes, from, to, ',') < to;
      return Misfit.bad("is no number", list ? "a list takes --each, and a table -f" : null);
    }
    if (style == NumberStyle.BARE) {
      return Misfit.bad(doubt, "a list takes --each; for one number, " + NAME_THE_MARK);
    }
    if (marks == WrittenNumber.Marks.BOTH) {
      return Misfit.open(doubt, NAME_THE_MARK);
    }
    String mark = style.decimalMark == '.' ? "point" : "comma";
    String advice = "mend it, name the mark with --decimal, or use --skip-bad";
    return Misfit.bad("is no number where numbers have a decimal " + mark, advice);
  }
}
