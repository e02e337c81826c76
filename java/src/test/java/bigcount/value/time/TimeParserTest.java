package bigcount.value.time;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TimeParserTest {
  private static final String ISO = "uuuu-MM-dd'T'HH:mm:ss.SSSSSSSSS";
  private static final List<String> ZONED =
      List.of(
          ISO + "XXX",
          "uuuu-MM-dd HH:mm:ss,SSS xx",
          "uuuuMMdd'T'HHmmssXX",
          "dd/MMM/uuuu:HH:mm:ss xx",
          "'['dd/MMM/uuuu:HH:mm:ss xx']'");
  private static final List<String> LOCAL =
      List.of(" uuuu/M/d H:mm:ss ", "uuuuMMddHHmmss", "uuuu-MM-dd HH:mm:ss");

  /** Shared, so that what one time leaves behind would show in the next. */
  private static final TimeParser PARSER = new TimeParser(TimeStyle.OPEN);

  private static boolean parse(String text) {
    ByteBuilder bytes = new ByteBuilder(0).add("1" + text + "1:1");
    return PARSER.parse(bytes.array(), 1, bytes.size() - 3);
  }

  private static String cut(String text, TimePrecision precision) {
    ByteBuilder out = new ByteBuilder(0);
    if (!parse(text) || !PARSER.time.tells(precision)) {
      return null;
    }
    int start = PARSER.time.append(precision, out);
    return out.toString().substring(start);
  }

  private static String format(OffsetDateTime time, String layout) {
    return DateTimeFormatter.ofPattern(layout, Locale.US).format(time);
  }

  private static OffsetDateTime anyTime(Random random) {
    return Instant.ofEpochSecond(random.nextLong(300_000_000, 7_000_000_000L))
        .plusNanos(random.nextInt(1_000_000_000))
        .atOffset(ZoneOffset.ofTotalSeconds(900 * random.nextInt(-48, 57)));
  }

  private static void assertReads(String text, OffsetDateTime time) {
    for (TimePrecision precision : TimePrecision.values()) {
      String expected = format(time, ISO).substring(0, 4 + 3 * precision.ordinal());
      assertEquals(expected, cut(text, precision), text);
    }
  }

  @Property(tries = 300)
  void readsWhatJavaTimeWrites(@ForAll Random random) {
    OffsetDateTime time = anyTime(random);
    for (String layout : ZONED) {
      assertReads(format(time, layout), time);
      assertEquals(time.toEpochSecond(), PARSER.time.localSeconds() - PARSER.time.offsetSeconds);
    }
    for (String layout : LOCAL) {
      assertReads(format(time, layout), time);
      assertFalse(PARSER.time.zoned);
    }
    for (String fraction : List.of("", "SSS", "SSSSSS", "SSSSSSSSS", ".S", "SSS.SSS")) {
      String epoch = time.toEpochSecond() + format(time, fraction);
      assertReads(epoch, time.withOffsetSameInstant(ZoneOffset.UTC));
    }
  }

  @Property(tries = 200)
  void readsDatesAsPeopleWriteThem(@ForAll Random random) {
    OffsetDateTime time = anyTime(random);
    for (String layout :
        List.of(
            "d MMM uuuu H:mm:ss",
            "MMMM d, uuuu h:mm:ss a",
            "dd-MMM-uuuu HH:mm:ss.SSS",
            "dd.MM.uuuu, HH:mm:ss",
            "EEE, dd MMM uuuu HH:mm:ss xx",
            "EEE MMM ppd HH:mm:ss uuuu",
            "EEE MMM dd HH:mm:ss xx uuuu",
            "EEEE, MMMM d, uuuu 'at' h:mm:ssa",
            "uuuu-MMM-dd HH:mm:ss 'EST'")) {
      assertReads(format(time, layout), time);
      assertReads(format(time, layout).toUpperCase(Locale.ROOT), time);
    }
    assertEquals(
        format(time, "MM-dd'T'HH"), cut(format(time, "MMM ppd HH:mm:ss"), TimePrecision.HOUR));
  }

  private static String read(TimeStyle style, String text) {
    TimeParser parser = new TimeParser(style);
    ByteBuilder bytes = new ByteBuilder(0).add(text);
    ByteBuilder out = new ByteBuilder(0);
    if (!parser.parse(bytes.array(), 0, bytes.size())) {
      return parser.time.problem.name();
    }
    parser.time.append(parser.time.precision, out);
    return out.toString();
  }

  @Property(tries = 200)
  void slashesNeedAnOrder(@ForAll Random random) {
    OffsetDateTime time = anyTime(random);
    String day = format(time, "uuuu-MM-dd");
    String dayFirst = format(time, "d/M/uuuu");
    assertEquals(day, read(TimeStyle.OPEN.withOrder(TimeStyle.DateOrder.DMY), dayFirst));
    assertEquals(
        day, read(TimeStyle.OPEN.withOrder(TimeStyle.DateOrder.MDY), format(time, "MM-dd-uuuu")));
    assertEquals(
        time.getDayOfMonth() == time.getMonthValue() ? day : "OPEN_ORDER",
        read(TimeStyle.OPEN, dayFirst));
    assertEquals("SHORT_YEAR", read(TimeStyle.OPEN, format(time, "d/M/uu")));
    assertEquals(
        "OTHER_ORDER",
        read(
            TimeStyle.OPEN.withOrder(TimeStyle.DateOrder.MDY),
            format(time.withDayOfMonth(13), "d/M/uuuu")));
  }

  @Property(tries = 200)
  void readsWhatAFormatSays(@ForAll Random random) {
    OffsetDateTime time = anyTime(random).withYear(random.nextInt(1969, 2069));
    Map<String, String> formats =
        Map.of(
            "%y%m%d-%H%M%S",
            "uuMMdd-HHmmss",
            "%D %r",
            "MM/dd/uu hh:mm:ss a",
            "%A %e %B %Y, %-Hh%M'%S",
            "EEEE ppd MMMM uuuu, H'h'mm''ss",
            "%Y.%j %T.%f %z",
            "uuuu.DDD HH:mm:ss.SSS xx",
            "%S%%%M %H %d%b%Y",
            "ss'%'mm HH ddMMMuuuu");
    formats.forEach(
        (format, layout) -> {
          TimeStyle style = TimeStyle.OPEN.withFormat(format);
          assertEquals(
              format(time, ISO).substring(0, 19), read(style, format(time, layout)), format);
          assertEquals("OTHER_FORMAT", read(style, format(time, layout) + "x"), format);
        });
  }

  @Test
  void refusesAFormatThatTellsNoTime() {
    for (String format : List.of("%H:%M", "%Y %d", "%F %I:%M", "%F %Q", "%F %", "yyyy-MM-dd")) {
      assertThrows(Failure.class, () -> new TimeParser(TimeStyle.OPEN.withFormat(format)), format);
    }
  }

  @Property
  void knowsWhichDaysExist(
      @ForAll @IntRange(min = 1895, max = 2105) int year,
      @ForAll @IntRange(max = 13) int month,
      @ForAll @IntRange(min = 27, max = 32) int day) {
    boolean exists = month >= 1 && month <= 12 && YearMonth.of(year, month).isValidDay(day);
    assertEquals(exists, parse("%d-%02d-%d".formatted(year, month, day)));
  }

  @Test
  void knowsEveryMonthOfTheCalendar() {
    for (YearMonth month = YearMonth.of(0, 1);
        month.getYear() < 10_000;
        month = month.plusMonths(1)) {
      assertTrue(parse(month.atEndOfMonth().toString()), month.toString());
      assertEquals(month.atEndOfMonth().toEpochDay(), PARSER.time.epochDay());
      assertFalse(parse(month + "-" + (month.lengthOfMonth() + 1)), month.toString());
    }
  }

  @Test
  void givesNoMorePrecisionThanWasWritten() {
    String table =
        "2024=2024|2024-03=2024-03|20240303=2024-03-03|03/Mar/2024=2024-03-03"
            + "|03/Mar/2024:10=2024-03-03T10|03/Mar/2024:10:15=2024-03-03T10:15"
            + "|2024-03-03 10:15 UTC=2024-03-03T10:15|2024-03-03T10+01=2024-03-03T10";
    for (String row : table.split("\\|")) {
      String[] pair = row.split("=");
      int finest = (pair[1].length() - 4) / 3;
      assertEquals(pair[1], cut(pair[0], TimePrecision.values()[finest]));
      assertNull(cut(pair[0], TimePrecision.values()[finest + 1]));
    }
  }

  @Test
  void refusesWhatIsImpossibleOrAmbiguous() {
    String texts =
        "|-|[|0|200|1234|86400|03/04/2024|3.4.24|20241303|202403031015|20240303251500|-1652308205"
            + "|16523082051|1652308205.|1652308205x|2024-03-03T|2024-03-03T24:00|2024-03-03T10:60"
            + "|2024-03-03 13:15 PM|2024-03-03 10:15 soon|2024-03-03T10:15+1|2024-03/03|2024.5"
            + "|31/Apr/2024|03/Mai/2024|2024-03-031|2024-03-03T10:15:00.|2024-";
    for (String text : texts.split("\\|")) {
      assertFalse(parse(text), text);
    }
  }

  @Property
  void comparesAtThePrecisionOfTheBound(@ForAll Random random) {
    OffsetDateTime bound = anyTime(random);
    OffsetDateTime time =
        bound
            .plusNanos(random.nextLong() >> random.nextInt(7, 64))
            .withOffsetSameInstant(anyTime(random).getOffset());
    assertTrue(parse(format(time, ISO + "XXX")));
    for (int length : new int[] {7, 10, 13, 16, 19, 21, 25, 29}) {
      String value = format(bound, ISO).substring(0, length);
      int asWritten = format(time, ISO).substring(0, length).compareTo(value);
      assertEquals(Integer.signum(asWritten), TimeBound.of(value).compare(PARSER.time), value);
      if (length > 10) {
        String moved = format(time.withOffsetSameInstant(bound.getOffset()), ISO);
        assertEquals(
            Integer.signum(moved.substring(0, length).compareTo(value)),
            TimeBound.of(value + bound.getOffset()).compare(PARSER.time));
      }
    }
  }

  @Test
  void anInstantNeedsAZoneToCompareWith() {
    assertTrue(parse("2022-05-11 22:30"));
    assertFalse(TimeBound.of("2022-05-11T22Z").canCompare(PARSER.time));
    assertTrue(TimeBound.of("2022-05-11T22").canCompare(PARSER.time));
    assertTrue(parse("1652308205"));
    assertTrue(TimeBound.of("2022-05-11T22Z").canCompare(PARSER.time));
  }

  @Test
  void tellsTextFromBadDates() {
    for (String text :
        "|2022|20220511|-5|1e-5|GET|1.2.3|10.0.0.1|555-1234|2022-05-11.log".split("\\|")) {
      assertNull(TimeBound.of(text), text);
      assertFalse(TimeBound.looksLikeDate(text), text);
    }
    for (String text :
        "2022-13-45|05/11/2022|5/11/22|31.04.2022|2022-05-11T25|31/Apr/2022".split("\\|")) {
      assertNull(TimeBound.of(text), text);
      assertTrue(TimeBound.looksLikeDate(text), text);
    }
  }
}
