package bigcount.base;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.math.BigDecimal;
import java.util.Arrays;

/**
 * One value for each row of a {@link Batch}. A number, a duration, a moment and an address are all
 * decimals that {@link ExactSum} has packed, and {@link ExactSum#ABSENT} is a missing value.
 */
public final class Vector {
  /** Lists of texts, each known by a long. The empty list is 0. */
  public interface Lists {
    /** Hands on some texts of a list that is not empty, end to end, and returns the rest. */
    long read(long list, SliceSink reader);
  }

  public final long[] values = new long[Batch.CAPACITY];

  /** The text of each decimal whose value is {@link ExactSum#WIDE}; made when first needed. */
  private final ByteBuilder[] wide = new ByteBuilder[Batch.CAPACITY];

  /** In a column of texts, where each lies in {@link #bytes}; else null. */
  public Slices texts;

  public byte[] bytes;

  /** Behind a merge, each value in a column of lists stands for one of these. */
  public Lists lists;

  /** What {@link #clearTexts} returned. */
  public ByteBuilder ownTexts;

  /** Whether all values are known to change no state. */
  public boolean isNeutral;

  /** A column that changes no state, and must not be changed itself. */
  public static Vector neutral(Aggregate aggregate) {
    Vector vector = new Vector();
    Arrays.fill(vector.values, aggregate.neutral());
    if (aggregate.holdsTexts()) {
      vector.clearTexts();
    }
    vector.isNeutral = true;
    return vector;
  }

  /**
   * Makes this a column of texts of its own, and returns the empty builder to which they are added.
   */
  public ByteBuilder clearTexts() {
    ownTexts = ownTexts == null ? new ByteBuilder(0) : ownTexts;
    holdTexts(ownTexts.clear().array());
    return ownTexts;
  }

  /** Makes what was added to the builder since {@code start} a row's text. */
  public void endText(int row, int start) {
    texts.set(row, start, ownTexts.size());
    bytes = ownTexts.array();
  }

  /** Whether a row's value is no integer. */
  public boolean hasFraction(int row) {
    return isWide(row)
        ? decimal(row).stripTrailingZeros().scale() > 0
        : ExactSum.places(values[row]) > 0
            && ExactSum.digits(values[row]) % Digits.powerOfTen(ExactSum.places(values[row])) != 0;
  }

  /** Makes this a column of texts, and returns their slices. */
  public Slices holdTexts(byte[] array) {
    bytes = array;
    texts = texts == null ? new Slices() : texts;
    return texts;
  }

  /** Whether the row holds a decimal that fits no long. */
  public boolean isWide(int row) {
    return values[row] == ExactSum.WIDE;
  }

  /** Null if the row has no value. */
  public BigDecimal decimal(int row) {
    return isWide(row) ? new BigDecimal(wide[row].toString()) : ExactSum.toBigDecimal(values[row]);
  }

  /**
   * The row's decimal as a double, which may be infinite. Unless the row is wide, it may be a
   * little off.
   */
  public double rough(int row) {
    if (isWide(row)) {
      return JavaDoubleParser.parseDouble(wide[row].array(), 0, wide[row].size());
    }
    return Decimals.scale(ExactSum.digits(values[row]), ExactSum.places(values[row]));
  }

  public void set(int row, long integer) {
    values[row] = ExactSum.pack(integer, 0);
    if (values[row] == ExactSum.WIDE) {
      startWide(row).addInteger(integer);
    }
  }

  /** Null is no value. */
  public void set(int row, BigDecimal number) {
    if (number == null) {
      values[row] = ExactSum.ABSENT;
      return;
    }
    BigDecimal value = number.scale() < 0 ? number.setScale(0) : number;
    boolean fits = value.unscaledValue().bitLength() < Long.SIZE;
    values[row] =
        fits ? ExactSum.pack(value.unscaledValue().longValue(), value.scale()) : ExactSum.WIDE;
    if (isWide(row)) {
      startWide(row).add(value.toString());
    }
  }

  /** Orders a row and one of another vector. Both must have a value. */
  public int compare(int row, Vector other, int otherRow) {
    return isWide(row) || other.isWide(otherRow)
        ? decimal(row).compareTo(other.decimal(otherRow))
        : ExactSum.compare(values[row], other.values[otherRow]);
  }

  /** Appends a row's value in its shortest plain form. */
  public void append(int row, ByteBuilder out) {
    if (isWide(row)) {
      out.add(Decimals.plain(decimal(row)));
    } else {
      Decimals.appendPacked(values[row], out);
    }
  }

  /** Appends a row's value as a {@link SortableNumber}. */
  public void appendSortable(int row, ByteBuilder out) {
    if (isWide(row)) {
      SortableNumber.append(decimal(row), out);
    } else {
      SortableNumber.append(ExactSum.digits(values[row]), ExactSum.places(values[row]), out);
    }
  }

  /** A wide decimal as BigDecimal would read it. */
  public ByteBuilder wideText(int row) {
    return wide[row];
  }

  /** Makes the row's value a wide decimal, and returns an empty builder for its text. */
  public ByteBuilder startWide(int row) {
    values[row] = ExactSum.WIDE;
    wide[row] = wide[row] == null ? new ByteBuilder(0) : wide[row];
    return wide[row].clear();
  }

  public void copy(int row, Vector source, int sourceRow) {
    values[row] = source.values[sourceRow];
    if (source.isWide(sourceRow) && source.wide[sourceRow] != null) {
      startWide(row).add(source.wide[sourceRow].array(), 0, source.wide[sourceRow].size());
    }
  }
}
