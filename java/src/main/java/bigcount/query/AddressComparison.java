package bigcount.query;

import bigcount.base.ByteBuilder;
import bigcount.format.Records;
import bigcount.query.Condition.Operator;
import bigcount.value.address.AddressParser;
import bigcount.value.address.AddressRange;
import bigcount.value.number.MissingValue;

/** Compares addresses with an address or a range. */
final class AddressComparison extends Comparison {
  private final AddressRange range;
  private final AddressParser parser = new AddressParser();

  /** For what is no address, since the field may hold the range itself. */
  private final TextComparison text;

  private final boolean typed;

  private AddressComparison(Condition test, AddressRange range, boolean typed) {
    super(test);
    this.range = range;
    this.typed = typed;
    text = new TextComparison(test);
  }

  /** Null if the VALUE is neither. An address with a port can be equal only as it is written. */
  static Comparison of(Condition test, boolean typed) {
    AddressRange range = AddressRange.of(test.literal());
    if (range != null) {
      return new AddressComparison(test, range, typed);
    }
    ByteBuilder value = new ByteBuilder(0).add(test.literal());
    boolean hasPort =
        typed
            && !test.operator().orders()
            && new AddressParser().read(value.array(), 0, value.size());
    return hasPort ? new TextComparison(test) : null;
  }

  @Override
  boolean holds(Records records, int row) {
    int from = cells.from[row];
    int to = cells.to[row];
    if (parser.read(records.bytes, from, to)) {
      return range.canCompare(parser)
          ? operator.accepts(range.compare(parser))
          : operator == Operator.UNEQUAL;
    }
    if (MissingValue.isMark(records.bytes, from, to)) {
      return !typed && operator == Operator.UNEQUAL;
    }
    return operator.orders()
        ? turnDown(records, row, AddressParser.NO_ADDRESS, true)
        : text.holds(records.bytes, from, to);
  }
}
