package bigcount.query.step;

import static bigcount.query.step.StepCheck.check;
import static java.nio.charset.StandardCharsets.UTF_8;

import bigcount.query.step.StepCheck.Case;
import bigcount.support.Choices;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.IsoFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The steps on addresses, URLs, numbers and times. */
class ValueStepsTest {
  @Property(tries = 10)
  void networksKeepTheirPrefix(@ForAll long seed) {
    Choices luck = new Choices(seed);
    int four = luck.below(33);
    int six = luck.below(129);
    check(
        luck,
        "2:/" + four + "/" + six,
        () -> {
          boolean ipv4 = luck.oneIn(2);
          int bits = ipv4 ? 32 : 128;
          BigInteger address =
              new BigInteger(
                  "2"
                      + String.join(
                          "",
                          luck.list(
                              bits / 4 - 1, () -> luck.oneIn(5) ? luck.pick("1", "a", "f") : "0")),
                  16);
          int dropped = bits - (ipv4 ? four : six);
          String network = written(address.shiftRight(dropped).shiftLeft(dropped), ipv4);
          return new Case(
              written(address, ipv4).toUpperCase(Locale.ROOT),
              shortened(network) + "/" + (bits - dropped));
        });
  }

  private static String written(BigInteger address, boolean ipv4) {
    List<String> parts = new ArrayList<>();
    int width = ipv4 ? 8 : 16;
    for (int shift = (ipv4 ? 32 : 128) - width; shift >= 0; shift -= width) {
      parts.add(address.shiftRight(shift).mod(BigInteger.TWO.pow(width)).toString(ipv4 ? 10 : 16));
    }
    return String.join(ipv4 ? "." : ":", parts);
  }

  private static String shortened(String address) {
    for (int zeros = 8; zeros >= 2; zeros--) {
      Matcher run = Pattern.compile("(^|:)0(:0){" + (zeros - 1) + "}(:|$)").matcher(address);
      if (run.find()) {
        return run.replaceFirst("::");
      }
    }
    return address;
  }

  @Property(tries = 15)
  void urlsComeApart(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String step = luck.pick("host", "page", "param.q");
    check(
        luck,
        "2:" + step,
        () -> {
          String host = luck.pick("Example.ORG", "a-b.example", "192.0.2.1", "[2001:DB8::1]");
          String path = luck.soup(3, "/a", "/B.html", "/", "/u@x:1");
          String value = luck.soup(6, "a", " ", "&", "=", "é", "%", "+", "#", "?");
          boolean asked = !luck.oneIn(4);
          String query =
              luck.soup(2, "aq=1&", "qq=/2&", "&")
                  + (asked
                      ? "q=" + URLEncoder.encode(value, UTF_8) + luck.pick("", "&q=later")
                      : "");
          String url =
              luck.pick("http://", "HTTPS://u:p@")
                  + host
                  + luck.pick("", ":8080")
                  + path
                  + (query.isEmpty() ? "" : "?" + query)
                  + luck.pick("", "#x?q=9/");
          return switch (step) {
            case "host" -> new Case(url, host.toLowerCase(Locale.ROOT).replaceAll("[\\[\\]]", ""));
            case "page" -> new Case(url, path.isEmpty() ? "/" : path);
            default -> new Case(url, asked ? List.of(value) : List.of());
          };
        });
  }

  @Property(tries = 20)
  void binsRoundDown(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String width =
        luck.pick("1", "100", "7", "0.25", "0.001", "2.50", "12345678901234", "0.0000000000003");
    check(
        luck,
        "2:bin" + width,
        () -> {
          String value =
              luck.pick("", "-")
                  + luck.digits(luck.size(22))
                  + (luck.oneIn(2) ? "" : "." + luck.digits(luck.size(22)));
          BigDecimal bins =
              new BigDecimal(value).divide(new BigDecimal(width), 0, RoundingMode.FLOOR);
          return new Case(
              value, bins.multiply(new BigDecimal(width)).stripTrailingZeros().toPlainString());
        },
        "--decimal",
        ".");
  }

  @Property(tries = 10)
  void durationsBecomeSeconds(@ForAll long seed) {
    Choices luck = new Choices(seed);
    check(
        luck,
        "2:seconds",
        () -> {
          Duration time = Duration.ofNanos(luck.anyLong() >>> 1 + luck.below(62));
          BigDecimal nanos = BigDecimal.valueOf(time.toNanos());
          String seconds = "%02d.%09d".formatted(time.toSecondsPart(), time.toNanosPart());
          String value =
              luck.pick(
                  time.toString(),
                  nanos + "ns",
                  nanos.movePointLeft(3).toPlainString() + luck.pick("us", "µs"),
                  nanos.movePointLeft(6).toPlainString() + " ms",
                  time.toHours() + "h" + time.toMinutesPart() + "m" + seconds + "s",
                  "%d days, %d:%02d:%s"
                      .formatted(time.toDays(), time.toHoursPart(), time.toMinutesPart(), seconds));
          return new Case(value, nanos.movePointLeft(9).stripTrailingZeros().toPlainString());
        });
  }

  /** The key that a step such as :hour gives, in UTC. */
  private static String spanOf(Instant time, String step) {
    int length = Map.of("day", 10, "hour", 13, "minute", 16, "second", 19).get(step);
    return DateTimeFormatter.ISO_LOCAL_DATE_TIME
        .format(time.atZone(ZoneOffset.UTC))
        .substring(0, length);
  }

  @Property(tries = 40)
  void nearlyEqualTimesKeepTheirOwnSpans(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String form =
        luck.pick(
            "uuuu-MM-dd'T'HH:mm:ss.SSS'Z'",
            "dd/MMM/uuuu:HH:mm:ss +0100",
            "uuuuMMddHHmmss",
            "MMM d, uuuu h:mm:ss a");
    String step = luck.pick("day", "hour", "minute", "second");

    int stride = luck.size(3_000_000);
    AtomicLong millis = new AtomicLong(1_700_000_000_000L);
    check(
        luck,
        "2:" + step,
        () -> {
          ZonedDateTime time =
              Instant.ofEpochMilli(millis.addAndGet(luck.below(stride))).atZone(ZoneOffset.UTC);
          String text = DateTimeFormatter.ofPattern(form, Locale.US).format(time);

          // No clock has 75 minutes or seconds, however like the last line it looks.
          String broken = form.replace(luck.pick("mm", "ss"), "75");
          return luck.oneIn(20)
              ? new Case(DateTimeFormatter.ofPattern(broken, Locale.US).format(time), List.of())
              : new Case(text, spanOf(time.toInstant(), step));
        },
        "--skip-bad");
  }

  @Property(tries = 40)
  void epochsThatDifferOnlyInTheirLastDigitsKeepTheirOwnSpans(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String form = luck.pick("%d", "%d%03d", "%d.%03d", "%d%03d000");
    String step = luck.pick("day", "hour", "minute", "second");

    int stride = luck.size(50_000);
    // Midnight is a few minutes away.
    AtomicLong millis = new AtomicLong(1_700_006_123_000L);
    check(
        luck,
        "2:" + step,
        () -> {
          long now = millis.addAndGet(luck.below(stride));
          String text = form.formatted(now / 1000, now % 1000);

          return luck.oneIn(20)
              ? new Case(text.substring(0, text.length() - 1) + ":", List.of())
              : new Case(text, spanOf(Instant.ofEpochMilli(now), step));
        },
        "--skip-bad");
  }

  @Property(tries = 30)
  void spansAreThoseOfTheZone(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String zone = luck.pick("Europe/Berlin", "Asia/Kathmandu", "America/St_Johns", "-08:00");
    String step = luck.pick("15s", "5m", "6h", "week", "weekday", "day");
    check(
        luck,
        "2:" + step,
        () -> {
          Instant instant = Instant.ofEpochSecond(1_600_000_000L + luck.size(200_000_000));
          ZonedDateTime time = instant.atZone(ZoneId.of(zone));
          String clock = DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time);
          String key =
              switch (step) {
                case "15s" -> clock.substring(0, 17) + "%02d".formatted(time.getSecond() / 15 * 15);
                case "5m" -> clock.substring(0, 14) + "%02d".formatted(time.getMinute() / 5 * 5);
                case "6h" -> clock.substring(0, 11) + "%02d".formatted(time.getHour() / 6 * 6);
                case "week" ->
                    "%d-W%02d"
                        .formatted(
                            time.get(IsoFields.WEEK_BASED_YEAR),
                            time.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
                case "weekday" ->
                    time.getDayOfWeek().getValue()
                        + DateTimeFormatter.ofPattern("-EEE", Locale.US).format(time);
                default -> clock.substring(0, 10);
              };
          String zoned =
              DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
                  instant.atOffset(ZoneOffset.ofHours(luck.below(20) - 10)));
          return new Case(luck.pick(zoned, "" + instant.getEpochSecond(), clock), key);
        },
        "--tz",
        zone);
  }
}
