package bigcount.value;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Decimals;
import bigcount.base.ExactSum;
import bigcount.base.Slices;
import bigcount.base.Totals;
import bigcount.base.Vector;
import bigcount.format.Column;
import bigcount.format.Records;
import bigcount.format.Tolerance;
import bigcount.query.step.VectorReader;
import bigcount.support.Choices;
import bigcount.value.number.NumberStyle;
import bigcount.value.time.TimeStyle;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/**
 * The parsers of all types: their quick loops against their plain ways, and those against Java's.
 */
class ValueParserTest {
  private static final Column COLUMN = new Column("v", "v", 1, List.of());

  /** Null if the value is turned down. */
  private static String read(ValueParser parser, String text) {
    ByteBuilder bytes = new ByteBuilder(0).add(text);
    Vector vector = new Vector();
    return parser.parse(bytes.array(), 0, bytes.size(), vector, 0)
        ? plain(vector.decimal(0))
        : null;
  }

  private static String plain(BigDecimal value) {
    return value == null ? null : Decimals.plain(value);
  }

  private static ValueParser parser(Type type) {
    return new ValueStyle(type, NumberStyle.POINT, TimeStyle.OPEN).newParser();
  }

  /** The cells touch each other, so a read beyond one changes its value. */
  private static Records batchOf(List<String> texts, Slices cells) {
    Records records = new Records(new Totals(), new Tolerance(false, true));
    ByteBuilder block = new ByteBuilder(0);
    for (String text : texts) {
      records.kind[records.size] = Batch.TEXT;
      cells.set(records.size++, block.size(), block.add(text).size());
    }
    records.use(block);
    return records;
  }

  @Property(tries = 400)
  void aBatchOfNumbersIsReadAsEachIsAlone(@ForAll long seed) {
    Choices luck = new Choices(seed);
    NumberStyle style = NumberStyle.values()[luck.below(NumberStyle.values().length)];
    VectorReader reader = new VectorReader(new Slices(), COLUMN.withNumbers(style), Type.NUMBER);

    ValueParser alone = new ValueStyle(Type.NUMBER, style, TimeStyle.OPEN).newParser();
    for (int batch = 0; batch < 3; batch++) {
      List<String> texts = new ArrayList<>();
      int longest = 3 + luck.below(10);
      int places = luck.below(5);
      // The first values of a batch choose its loop.
      for (int first = luck.below(16); first > 0; first--) {
        texts.add(
            luck.digits(1 + luck.below(longest))
                + (places == 0 ? "" : style.decimalMark + luck.digits(places)));
      }
      while (texts.size() < 60) {
        String odd = luck.pick("-", "+", "e", " ", "/", ":", "\u00ba", "NA", "0", "5");
        texts.add(
            luck.pick("", "-")
                + luck.soup(longest, "0", "7", "19", "305", "1", luck.pick(".", ","), odd));
      }
      Records records = batchOf(texts, reader.cells);
      reader.apply(records);
      Arrays.fill(records.kind, Batch.NONE);
      reader.applyStrictly(records);
      for (int row = 0; row < texts.size(); row++) {
        String text = texts.get(row);
        String expected = read(alone, text);
        assertEquals(expected, plain(reader.vector.decimal(row)), style + " " + text);
        assertEquals(
            alone.misfit() == Misfit.MISSING ? null : alone.misfit(), reader.misfit(row), text);
        if (style == NumberStyle.POINT && text.matches("-?\\d+(\\.\\d+)?")) {
          assertEquals(plain(new BigDecimal(text)), expected);
        }
      }
    }
  }

  @Property(tries = 200)
  void aDoubleStandsOnlyForTheNumberThatItPrintsAs(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Vector vector = new Vector();
    int shortest = 0;
    for (int count = 0; count < 100; count++) {
      double size = (1 + random.nextDouble()) * Math.pow(10, random.nextInt(-1, 16));
      BigDecimal printed = Decimals.toBigDecimal(Batch.DECIMAL, Decimals.code(size));
      BigDecimal number =
          count % 2 == 0 ? printed : new BigDecimal(size, new MathContext(random.nextInt(15, 19)));
      vector.set(0, number);
      double value = Decimals.toDouble(vector.values[0]);
      if (!Double.isNaN(value)) {
        assertEquals(
            plain(number), plain(Decimals.toBigDecimal(Batch.DECIMAL, Decimals.code(value))));
        shortest += 1 - count % 2;
      }
    }
    assertTrue(shortest > 35, "only " + shortest + " of 50 printed doubles were known as such");
  }

  @Example
  void theNumbersOfAFieldShareTheirPlacesWhereThatFits() {
    VectorReader reader = new VectorReader(new Slices(), COLUMN, Type.NUMBER);
    Records records =
        batchOf(
            List.of("7", "-1.5", "0.25", "", "99999999999999999", "0.30000000000000004"),
            reader.cells);
    reader.apply(records);
    reader.applyStrictly(records);
    List<Long> expected =
        List.of(
            ExactSum.pack(700, 2),
            ExactSum.pack(-150, 2),
            ExactSum.pack(25, 2),
            ExactSum.ABSENT,
            ExactSum.pack(99999999999999999L, 0),
            ExactSum.pack(30000000000000004L, 17));
    for (int row = 0; row < expected.size(); row++) {
      assertEquals(expected.get(row), reader.vector.values[row]);
    }
  }

  @Property(tries = 200)
  void timesThatFollowEachOtherAreTheirMoments(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String fraction = luck.pick("", ".SSS", ".SSSSSSSSS");
    DateTimeFormatter format =
        DateTimeFormatter.ofPattern(
            luck.pick("yyyy-MM-dd'T'HH:mm:ss", "yyyyMMdd'T'HHmmss") + fraction + "xxx");
    ValueParser parser = parser(Type.TIME);
    OffsetDateTime time =
        OffsetDateTime.parse(luck.pick("1969-12-31T22:58:00-03:30", "2024-02-29T23:00:00Z"));
    for (int count = 0; count < 100; count++) {
      time = time.plusSeconds(luck.below(200)).plusNanos(luck.below(999_999_999));
      String text = format.format(time);
      OffsetDateTime written = OffsetDateTime.parse(text, format);
      BigDecimal moment =
          BigDecimal.valueOf(written.getNano(), 9).add(BigDecimal.valueOf(written.toEpochSecond()));
      assertEquals(plain(moment), read(parser, text), text);
    }
  }

  @Example
  void anEpochMayLieBefore1970OrHaveTwoReadings() {
    ValueParser epochs =
        new ValueStyle(Type.TIME, NumberStyle.POINT, TimeStyle.OPEN.withFormat("%s")).newParser();
    assertEquals("-863715600", read(epochs, "-863715600"));
    assertEquals("-1.25", read(epochs, "-1.25"));
    assertEquals("2024030510", read(epochs, "2024030510"));
    ValueParser fractions =
        new ValueStyle(Type.TIME, NumberStyle.POINT, TimeStyle.OPEN.withFormat("%s.%f"))
            .newParser();
    assertEquals("1709590200.5", read(fractions, "1709590200.5"));
    ValueParser times = parser(Type.TIME);
    assertEquals("1801011012", read(times, "1801011012"));
    assertEquals("2024130510", read(times, "2024130510"));
    assertNull(read(times, "2024030510"));
    assertTrue(times.misfit().needsOption());
  }

  @Example
  void aDurationHasOneReading() {
    ValueParser durations = parser(Type.DURATION);
    assertEquals("93784.5", read(durations, "1.02:03:04.5"));
    assertEquals("-93784", read(durations, "-1.02:03:04"));
    assertEquals("180", read(durations, "PT3M"));
    assertEquals("3780", read(durations, "1H3M"));
    for (String text : List.of("3M", "3M 2d", "1.5:00:00", "1.25:00:00", "1:30")) {
      assertNull(read(durations, text), text);
    }
    assertNull(read(durations, " N/A "));
    assertSame(Misfit.MISSING, durations.misfit());
  }

  @Example
  void addressesAreIntegersInTheirOrder() {
    ValueParser addresses = parser(Type.ADDRESS);
    BigDecimal before = BigDecimal.ZERO;
    for (String text :
        List.of("::1", "9.0.0.0/8", "10.0.0.1:80", "::ffff:10.0.0.2", "2001:db8::1", "ff02::1")) {
      BigDecimal value = new BigDecimal(read(addresses, text));
      assertTrue(value.compareTo(before) > 0, text);
      before = value;
    }
  }
}
