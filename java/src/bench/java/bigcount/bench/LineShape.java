package bigcount.bench;

import static bigcount.bench.Shape.addDecimal;
import static bigcount.bench.Shape.addPadded;
import static bigcount.bench.Shape.addPath;
import static bigcount.bench.Shape.addWord;
import static bigcount.bench.Shape.skewed;

import java.time.format.DateTimeFormatter;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;

/** Keys, tables and a web server's log. */
enum LineShape implements Shape {
  /** Measurements with all of a double's digits, as programs print them. */
  DOUBLES {
    @Override
    public void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      out.append(50 + 20 * random.nextGaussian());
    }
  },
  /** A quiet site's log: visits of some lines each, crawlers that come and go, and long lines. */
  VISITS {
    @Override
    public void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      boolean crawler = random.nextInt(12) == 0;
      SplittableRandom visitor =
          new SplittableRandom(crawler ? ~(line * 40 / lines) : line / 9 + random.nextInt(6));
      out.append(1 + visitor.nextInt(223));
      for (int part = 0; part < 3; part++) {
        out.append('.').append(visitor.nextInt(256));
      }
      out.append(" - - [").append(LOG_TIME.format(START.plusSeconds(line * 2))).append("] \"GET ");
      addPath(out, skewed(random, 200_000));
      out.append(" HTTP/1.1\" ").append(random.nextInt(15) == 0 ? 404 : 200).append(' ');
      out.append(skewed(random, 900_000)).append(" \"https://www.example.com");
      addPath(out, skewed(random, 3000));
      out.append("\" \"Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36");
      out.append(" (KHTML, like Gecko) Chrome/").append(90 + visitor.nextInt(40));
      out.append(visitor.nextBoolean() ? ".0.0.0 Safari/537.36\"" : ".0 Mobile\"");
    }
  },
  /** Rows of about 120 bytes, with a quoted cell. */
  PAYMENTS {
    @Override
    public void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      if (line == 0) {
        out.append("reference,time,amount,currency,memo,shop,state");
        return;
      }
      out.append(new UUID(random.nextLong(), random.nextLong())).append(',');
      out.append(START.plusNanos(line * 137_000_000).toInstant()).append(',');
      out.append(skewed(random, 5000))
          .append('.')
          .append(10 + random.nextInt(90))
          .append(",EUR,\"");
      for (int words = 1 + random.nextInt(8); words > 0; words--) {
        addWord(out, random.nextInt(9000));
        out.append(words > 1 ? ", " : "\",");
      }
      addWord(out, skewed(random, 60_000));
      out.append(random.nextInt(9) == 0 ? ",refunded" : ",settled");
    }
  },

  /**
   * The table of H2O's db-benchmark: four keys of 100 values, two of one for every 100 rows, and
   * three numbers, all uniform.
   */
  H2O {
    @Override
    public void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      if (line == 0) {
        out.append("id1,id2,id3,id4,id5,id6,v1,v2,v3");
        return;
      }
      addPadded(out.append("id"), 1 + random.nextInt(100), 3);
      addPadded(out.append(",id"), 1 + random.nextInt(100), 3);
      addPadded(out.append(",id"), 1 + random.nextLong(lines / 100), 10);
      for (long values : new long[] {100, 100, lines / 100, 5, 15}) {
        out.append(',').append(1 + random.nextLong(values));
      }
      addDecimal(out.append(','), random.nextInt(100_000_000), 6);
    }
  },

  /** As in the One Billion Row Challenge: a station, and a temperature around its own mean. */
  WEATHER {
    @Override
    public void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      int station = random.nextInt(STATIONS.size());
      long tenths = Math.round(station * 7 % 330 - 30 + 100 * random.nextGaussian());
      addDecimal(out.append(STATIONS.get(station)).append(';'), tenths, 1);
    }
  },

  /** A year of taxi trips, nearly in the order of their start. */
  TRIPS {
    @Override
    public void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      if (line == 0) {
        out.append("vendor,pickup,dropoff,passengers,distance,rate,stored,from_zone,to_zone,");
        out.append("payment,fare,extra,tax,tip,tolls,surcharge,total");
        return;
      }
      int distance = 30 + random.nextInt(200) + skewed(random, 2000);
      long pickup = line * 365 * 86_400 / lines + random.nextInt(3600);
      out.append(1 + random.nextInt(2));
      for (long second : new long[] {pickup, pickup + 60 + distance + random.nextInt(600)}) {
        TRIP_TIME.formatTo(START.plusSeconds(second), out.append(','));
      }
      addDecimal(out.append(',').append(1 + skewed(random, 6)).append(','), distance, 2);
      out.append(random.nextInt(30) == 0 ? ",2" : ",1")
          .append(random.nextInt(99) == 0 ? ",Y" : ",N");
      out.append(',').append(1 + skewed(random, 265)).append(',').append(1 + random.nextInt(265));
      boolean card = random.nextInt(10) < 7;
      out.append(card ? ",1" : ",2");
      int fare = 250 + 50 * (distance / 20 + random.nextInt(6));
      int tip = card ? fare * random.nextInt(31) / 100 : 0;
      int total = 0;
      for (int cents :
          new int[] {fare, 50 * random.nextInt(3), 50, tip, distance > 1500 ? 576 : 0, 30}) {
        addDecimal(out.append(','), cents, 2);
        total += cents;
      }
      addDecimal(out.append(','), total, 2);
    }
  };

  private static final DateTimeFormatter LOG_TIME =
      DateTimeFormatter.ofPattern("dd/MMM/yyyy:HH:mm:ss Z", Locale.US);

  private static final DateTimeFormatter TRIP_TIME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss");
  private static final List<String> STATIONS = stations(413);

  /** Made-up names of 3 to 26 bytes, and 8 on average. A few have several words, or an accent. */
  private static List<String> stations(int count) {
    SplittableRandom random = new SplittableRandom(count);
    Set<String> names = new LinkedHashSet<>();
    while (names.size() < count) {
      StringBuilder name = new StringBuilder().append((char) ('A' + random.nextInt(26)));
      int length =
          3
              + random.nextInt(4)
              + random.nextInt(5)
              + (random.nextInt(4) == 0 ? skewed(random, 16) : 0);
      while (name.length() < length) {
        String letters = name.length() % 2 == 0 ? "bdghklmnprstv" : "aeiou";
        name.append(
            name.length() % 9 == 8 && length > name.length() + 2
                ? ' '
                : letters.charAt(random.nextInt(letters.length())));
      }
      names.add(name + (random.nextInt(20) == 0 ? "é" : ""));
    }
    return List.copyOf(names);
  }
}
