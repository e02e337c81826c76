package bigcount.command.describe;

import bigcount.base.ByteBuilder;
import bigcount.base.SortableNumber;
import bigcount.engine.aggregate.ValueOrder;
import bigcount.engine.aggregate.ValueTyper;
import bigcount.format.Column;
import bigcount.value.address.AddressParser;
import java.util.Set;
import java.util.TreeSet;

/**
 * What the different values of one field come to. They are ranked in each order that may still
 * apply, since the very last of them can change the field's type.
 */
final class FieldSummary {
  /** What describe calls a field. */
  enum Type {
    EMPTY(ValueOrder.NUMBERS),
    INTEGER(ValueOrder.NUMBERS),
    DECIMAL(ValueOrder.NUMBERS),
    TIME(ValueOrder.TIMES),
    ADDRESS(ValueOrder.BYTES),
    TEXT(ValueOrder.BYTES);

    final ValueOrder order;

    Type(ValueOrder order) {
      this.order = order;
    }
  }

  private static final int ADDRESS_BYTES = 16;

  private final Set<String> seen = new TreeSet<>();
  private final ValueTyper typer;
  private final AddressParser address = new AddressParser();
  private final ByteBuilder form = new ByteBuilder(0);
  private final Ranked texts = new Ranked();
  private final Ranked times = new Ranked();

  /** Each as its 128 bits, and then as it was written. */
  private final Ranked addresses = new Ranked();

  private Ranked numbers = new Ranked();
  private boolean onlyAddresses = true;
  private boolean fractions;

  /**
   * Whether a number is not written as it is printed, so that two values may be one, as 7 and 7.0
   * are.
   */
  private boolean oddSpellings;

  /**
   * A bit for each count of decimal places that a plain number has had, and all bits for any other.
   */
  private long places;

  FieldSummary(Column column) {
    typer = new ValueTyper(column.numbers(), column.times(), seen);
  }

  /** Takes a value that has not come before, with its count. */
  void add(byte[] bytes, int from, int to, long count) {
    texts.add(bytes, from, to, count);
    form.resize(0);
    if (!onlyAddresses && typer.appendShortInteger(bytes, from, to, form)) {
      numbers.add(form.array(), 0, form.size(), count);
      places |= 1;
      return;
    }
    if (appendNumber(bytes, from, to, form)) {
      numbers.add(form.array(), 0, form.size(), count);
      noteSpelling(bytes, from, to);
    }
    if (typer.isTime) {
      form.resize(0);
      typer.appendTime(bytes, from, to, form);
      times.add(form.array(), 0, form.size(), count);
    }
    onlyAddresses = onlyAddresses && address.read(bytes, from, to);
    if (onlyAddresses) {
      form.resize(0);
      address.append(form);
      addresses.add(form.addShort(bytes, from, to).array(), 0, form.size(), count);
    }
  }

  private void noteSpelling(byte[] bytes, int from, int to) {
    fractions = fractions || SortableNumber.hasFraction(form.array(), 0, form.size());
    oddSpellings = oddSpellings || !typer.number.isUsualSpelling(bytes, from, to);
    int written = typer.number.plainPlaces(bytes, from, to);
    boolean minusZero = bytes[from] == '-' && (form.array()[0] & 0xFF) == SortableNumber.ZERO;
    places |= written < 0 || minusZero ? -1 : 1L << written;
  }

  /**
   * Appends the value as a {@link SortableNumber}, rounded as -N does; false if it is no number.
   */
  boolean appendNumber(byte[] bytes, int from, int to, ByteBuilder out) {
    typer.read(bytes, from, to);
    if (typer.isNumber) {
      typer.number.appendRounded(out);
    }
    return typer.isNumber;
  }

  /** Takes what another thread has found. */
  void add(FieldSummary other) {
    seen.addAll(other.seen);
    texts.add(other.texts);
    numbers.add(other.numbers);
    times.add(other.times);
    addresses.add(other.addresses);
    onlyAddresses &= other.onlyAddresses;
    fractions |= other.fractions;
    oddSpellings |= other.oddSpellings;
    places |= other.places;
  }

  /** A field of nothing but NA and its like has no numbers or times beside them, and so is text. */
  Type type() {
    if (texts.filled == 0) {
      return Type.EMPTY;
    }
    ValueOrder order =
        ValueTyper.doubt(seen, "").isEmpty() ? ValueTyper.orderOf(seen) : ValueOrder.BYTES;
    if (order == ValueOrder.NUMBERS && numbers.filled > 0) {
      return fractions ? Type.DECIMAL : Type.INTEGER;
    }
    if (order == ValueOrder.TIMES) {
      return Type.TIME;
    }
    return onlyAddresses ? Type.ADDRESS : Type.TEXT;
  }

  /**
   * Whether the field's numbers must be counted again, each in one spelling. Prices with two places
   * need not.
   */
  boolean needsRecount() {
    return oddSpellings && Long.bitCount(places) > 1 && type().order == ValueOrder.NUMBERS;
  }

  void replaceNumbers(Ranked recounted) {
    numbers = recounted;
  }

  Ranked ranked() {
    return switch (type()) {
      case TEXT -> texts;
      case ADDRESS -> addresses;
      case TIME -> times;
      default -> numbers;
    };
  }

  /** Appends one of the forms in {@link #ranked} as it is printed. */
  void appendValue(ByteBuilder ranked, ByteBuilder out) {
    if (type() == Type.ADDRESS) {
      out.add(ranked.array(), ADDRESS_BYTES, ranked.size());
    } else {
      type().order.appendValue(ranked, out);
    }
  }
}
