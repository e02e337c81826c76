package bigcount.step;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Failure;
import bigcount.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.Plain;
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
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds each step against a plain reference, on made-up values and at any cut. */
class StepsTest {
  private static final String[] TEXT = "a Z é Ж 中 𐐀 0 7 42 / - _ . ' ’ \u0301 😀 ,".split(" ");

  /** A value, and the keys that it should give. */
  private record Case(String value, List<String> keys) {
    Case(String value, String key) {
      this(value, List.of(key));
    }
  }

  private static String asBytes(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }

  /** Each value has its row's number as its group, so a key that strays to another row shows. */
  private static void check(Choices luck, String field, Supplier<Case> cases, String... options) {
    List<String> lines = new ArrayList<>();
    Map<String, Long> expected = new TreeMap<>();
    for (Case one : luck.list(50 + luck.size(1500), cases)) {
      String id = "%05d".formatted(lines.size());
      lines.add(asBytes(id + "\t" + one.value));
      one.keys.forEach(key -> expected.merge(asBytes(id + "\t%d\t" + key), 1L, Long::sum));
    }
    try (InProcess bigcount = new InProcess()) {
      String file = bigcount.writeLines("values", lines);
      String cut = " --chunk-size " + (1 + String.join("", lines).length() / luck.size(5));
      List<String> words = new ArrayList<>(List.of(options));
      words.addAll(List.of("-f", field, file));
      String out =
          bigcount.output(
              "count --tsv --no-header --order key --by 1" + cut, words.toArray(new String[0]));
      Plain.assertSameText(
          Plain.lines(
              expected.entrySet().stream()
                  .map(row -> row.getKey().replaceFirst("%d", "" + row.getValue()))),
          out,
          field);
    }
  }

  @Property(tries = 10)
  void shapeMasksIds(@ForAll long seed) {
    Choices luck = new Choices(seed);
    Pattern run = Pattern.compile("[\\p{L}\\p{Nd}]+");
    check(
        luck,
        "2:shape",
        () -> {
          String text = luck.soup(20, TEXT);
          return new Case(
              text,
              run.matcher(text)
                  .replaceAll(
                      found ->
                          found.group().matches("\\d.*|(\\D*\\d){4}.*") ? "#" : found.group()));
        });
  }

  @Property(tries = 10)
  void lengthCountsCharacters(@ForAll long seed) {
    Choices luck = new Choices(seed);
    check(
        luck,
        "2:length",
        () -> {
          String text = luck.soup(20, TEXT);
          return new Case(text, "" + text.codePointCount(0, text.length()));
        });
  }

  @Property(tries = 10)
  void wordsAreFoundInAnyScript(@ForAll long seed) {
    Choices luck = new Choices(seed);
    Pattern word = Pattern.compile("[\\p{L}\\d_](?:[\\p{L}\\d_\\p{Mn}]|['’](?=[\\p{L}\\d_]))*+");
    check(
        luck,
        "2:words:lower",
        () -> {
          String text = luck.soup(luck.oneIn(100) ? 5000 : 20, TEXT);
          return new Case(
              text,
              word.matcher(text)
                  .results()
                  .map(MatchResult::group)
                  .map(found -> found.toLowerCase(Locale.ROOT))
                  .toList());
        });
  }

  @Property(tries = 10)
  void itemsComeFromArraysAndLists(@ForAll long seed) {
    Choices luck = new Choices(seed);
    check(
        luck,
        "2:each",
        () -> {
          List<String> items = luck.list(luck.below(5), () -> luck.pick("a", "b c", "12", "é"));
          if (luck.oneIn(2)) {
            return new Case(String.join(luck.pick(",", ", ", ",,"), items), items);
          }
          List<String> keys = new ArrayList<>(items);
          String array =
              items.stream()
                  .map(item -> item.equals("12") ? item : '"' + item.replace("é", "\\u00e9") + '"')
                  .collect(Collectors.joining(luck.pick(",", " , ", ",null,")));
          if (!items.isEmpty() && luck.oneIn(3)) {
            array += ",\"x,]\\\"\",{\"k\":[1,\"}\"]}";
            keys.addAll(List.of("x,]\"", "{\"k\":[1,\"}\"]}"));
          }
          return new Case("[" + array + "]", keys);
        });
  }

  @Property(tries = 10)
  void itemsOfItemsKeepTheirRecord(@ForAll long seed) {
    Choices luck = new Choices(seed);
    check(
        luck,
        "2:each:words",
        () -> {
          String text = "z" + luck.soup(luck.size(900), " a", " bb", ",c");
          return new Case(text, List.of(text.split("[ ,]")));
        });
  }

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

  @Property(tries = 20)
  void capturesAreJavasGroups(@ForAll long seed) {
    Choices luck = new Choices(seed);
    String source =
        luck.pick(
            "(?<a>[ab]+)=(?<b>\\d*)",
            "(x)?(?<a>a.*?)(?<b>=|1)",
            "(?:(?<a>a)|(?<b>b+))=",
            "(?<a>.)(?=1)(?<b>\\d+)");
    Pattern pattern = Pattern.compile(source);
    String name = luck.pick("a", "b");
    check(
        luck,
        name,
        () -> {
          String text = luck.soup(8, "a", "b", "=", "1", "x", "é");
          Matcher match = pattern.matcher(text);
          return new Case(
              text,
              match.find() && match.group(name) != null ? List.of(match.group(name)) : List.of());
        },
        "--capture",
        "2~" + source);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "/24|nobody",
        "/24|192.0.2.256",
        "host|/a/b",
        "host|no url",
        "host|file:///a",
        "page|index.html",
        "bin10|ten",
        "seconds|250",
        "seconds|1:30",
        "seconds|P1M",
        "seconds|5 moons",
        "seconds|0:61:00",
        "seconds|-1 day, 23:00:00",
        "each|[1,]",
        "each|['a']",
        "each|[\"a]",
        "each|{\"a\":1}",
        "week|2024-03",
        "5m|2024-03-04"
      },
      quoteCharacter = '`')
  void aValueThatAStepCannotTakeIsBad(String step, String value) {
    try (InProcess bigcount = new InProcess()) {
      String file = bigcount.write("values", "x\t-\nx\t\nx\t" + value + "\n");
      Failure failure =
          assertThrows(
              Failure.class, () -> bigcount.run("count --tsv --no-header -f 2:" + step, file));
      assertTrue(
          failure.getMessage().startsWith(file + ", line 3: '" + value + "' "),
          failure.getMessage());
    }
  }

  @Property(tries = 10)
  void aTestOnItemsKeepsEachRecordOnce(@ForAll long seed) {
    Choices luck = new Choices(seed);
    List<String> lines =
        luck.list(luck.size(2000), () -> "k" + luck.soup(luck.size(40), " a", " b", " ab"));
    try (InProcess bigcount = new InProcess()) {
      String file = bigcount.writeLines("lines", lines);
      assertEquals(
          Plain.lines(
              lines.stream().filter(line -> List.of(line.split(" ")).contains("a")).sorted()),
          bigcount.output("sort --where 0:words=a", file));
    }
  }
}
