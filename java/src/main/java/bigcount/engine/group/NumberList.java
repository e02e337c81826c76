package bigcount.engine.group;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.ExactSum;
import bigcount.base.OrderCode;
import bigcount.base.SliceSink;
import bigcount.base.SortableNumber;
import bigcount.base.Vector;
import bigcount.base.Words;
import bigcount.engine.rank.SortedValues;
import bigcount.engine.table.KeyPrefix;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.function.ObjLongConsumer;

/**
 * The numbers of one group at a time, from which quantiles are taken.
 *
 * <p>In a list, a number is one byte with its places (5 bits) and its width less one (3), and then
 * its zigzagged digits. Two counts of places that no number has start other things: how often the
 * next number occurs (8 bytes); and a long number, as its {@link OrderCode} (8), the length of its
 * {@link SortableNumber} (2) and that. The length is 0 if the code is exact.
 */
public final class NumberList implements SortedValues {
  private static final int PLACE_BITS = 5;
  private static final int TIMES = 30;
  private static final int LONG_NUMBER = 31;
  private static final int LONG_HEADER = 1 + Long.BYTES + Short.BYTES;

  private final Selection codes;
  private final Selection digits;
  private final SliceSink codeReader = this::readCodes;
  private Vector.Lists lists;
  private long list;

  /**
   * The code of the long numbers among which a rank is sought, and the bytes that they start with.
   */
  private long soughtCode;

  private final ByteBuilder soughtStart = new ByteBuilder(0);

  public NumberList(long memory) {
    codes = new Selection(memory / 2, () -> read(codeReader));
    digits = new Selection(memory / 2, () -> visit(this::addDigits));
  }

  /** Makes each row's number, if it has one, the text of that row in a column of lists. */
  public static void encode(Batch rows, Vector numbers, Vector into) {
    ByteBuilder room = into.clearTexts();
    for (int row = 0; row < rows.size; row++) {
      int start = room.size();
      if (rows.kind[row] != Batch.NONE && numbers.values[row] != ExactSum.ABSENT) {
        if (rows.countOf(row) != 1) {
          room.add(TIMES).addWord(rows.count[row]);
        }
        append(numbers, row, room);
      }
      into.endText(row, start);
    }
  }

  private static void append(Vector numbers, int row, ByteBuilder out) {
    long digits = ExactSum.digits(numbers.values[row]);
    if (numbers.isWide(row) || !OrderCode.isShort(digits)) {
      appendLong(numbers, row, out);
      return;
    }
    long zigzag = digits << 1 ^ digits >> 63;
    int width = Words.width(zigzag | 1);
    byte[] bytes = out.reserve(1 + Long.BYTES);
    bytes[out.size()] = (byte) (width - 1 << PLACE_BITS | ExactSum.places(numbers.values[row]));
    Words.put(bytes, out.size() + 1, zigzag);
    out.resize(out.size() + 1 + width);
  }

  private static void appendLong(Vector numbers, int row, ByteBuilder out) {
    long code = OrderCode.of(numbers, row);
    int start = out.add(LONG_NUMBER).addWord(code).add(0).add(0).size();
    if (!OrderCode.isExact(code)) {
      numbers.appendSortable(row, out);
      out.array()[start - 2] = (byte) (out.size() - start);
      out.array()[start - 1] = (byte) (out.size() - start >> Byte.SIZE);
    }
  }

  /** Goes on to the list of a merged row. */
  public void load(Vector column, int row) {
    lists = column.lists;
    list = column.values[row];
    codes.reset();
  }

  private void read(SliceSink reader) {
    for (long rest = list; rest != 0; ) {
      rest = lists.read(rest, reader);
    }
  }

  private void readCodes(byte[] bytes, int from, int to) {
    long times = 1;
    for (int at = from; at < to; ) {
      int head = bytes[at] & 0xFF;
      int places = head & (1 << PLACE_BITS) - 1;
      long word = Words.get(bytes, at + 1);
      if (places < TIMES) {
        int width = (head >>> PLACE_BITS) + 1;
        codes.add(OrderCode.of(digitsOf(word, width), places), times);
        at += 1 + width;
      } else if (places == LONG_NUMBER) {
        codes.add(word, times);
        at = skip(bytes, at);
      } else {
        at = skip(bytes, at);
      }
      times = places == TIMES ? word : 1;
    }
  }

  private static int skip(byte[] bytes, int at) {
    int head = bytes[at] & 0xFF;
    if (head == LONG_NUMBER) {
      return at + LONG_HEADER + ((int) Words.get(bytes, at + 1 + Long.BYTES) & 0xFFFF);
    }
    return at + 1 + (head == TIMES ? Long.BYTES : (head >>> PLACE_BITS) + 1);
  }

  @Override
  public long count() {
    return codes.count();
  }

  @Override
  public BigDecimal at(long rank) {
    soughtCode = codes.at(rank);
    if (OrderCode.isExact(soughtCode)) {
      return OrderCode.toBigDecimal(soughtCode);
    }
    soughtStart.resize(0);
    long among = codes.rankAmongEqual(rank);
    for (boolean more = true; more; among = digits.rankAmongEqual(among)) {
      digits.reset();
      long prefix = digits.at(among);
      KeyPrefix.append(prefix, soughtStart);
      more = KeyPrefix.goesOn(prefix);
    }
    return SortableNumber.toBigDecimal(soughtStart.array(), 0, soughtStart.size());
  }

  /** Hands on each number, and how often it occurs there. */
  public void forEach(ObjLongConsumer<BigDecimal> visitor) {
    visit((bytes, at, times) -> visitor.accept(numberAt(bytes, at), times));
  }

  private interface Visitor {
    void visit(byte[] bytes, int at, long times);
  }

  private void visit(Visitor visitor) {
    read(
        (bytes, from, to) -> {
          long times = 1;
          for (int at = from; at < to; at = skip(bytes, at)) {
            if (bytes[at] != TIMES) {
              visitor.visit(bytes, at, times);
            }
            times = bytes[at] == TIMES ? Words.get(bytes, at + 1) : 1;
          }
        });
  }

  private static BigDecimal numberAt(byte[] bytes, int at) {
    long word = Words.get(bytes, at + 1);
    if (bytes[at] != LONG_NUMBER) {
      return BigDecimal.valueOf(digitsOf(word, skip(bytes, at) - at - 1), bytes[at] & LONG_NUMBER);
    }
    return OrderCode.isExact(word)
        ? OrderCode.toBigDecimal(word)
        : SortableNumber.toBigDecimal(bytes, at + LONG_HEADER, skip(bytes, at));
  }

  private static long digitsOf(long word, int width) {
    long zigzag = word & Words.firstBytes(width);
    return zigzag >>> 1 ^ -(zigzag & 1);
  }

  /** Hands on the next few bytes of a number that is still sought. */
  private void addDigits(byte[] bytes, int at, long times) {
    int text = at + LONG_HEADER;
    int next = text + soughtStart.size();
    int end = skip(bytes, at);
    if (bytes[at] == LONG_NUMBER
        && Words.get(bytes, at + 1) == soughtCode
        && next < end
        && Arrays.equals(bytes, text, next, soughtStart.array(), 0, soughtStart.size())) {
      digits.add(KeyPrefix.of(bytes, next, end - next), times);
    }
  }
}
