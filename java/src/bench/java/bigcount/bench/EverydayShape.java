package bigcount.bench;

import static bigcount.bench.Shape.addAddress;
import static bigcount.bench.Shape.addDecimal;
import static bigcount.bench.Shape.addPadded;
import static bigcount.bench.Shape.addPath;
import static bigcount.bench.Shape.addPhrase;
import static bigcount.bench.Shape.addWord;
import static bigcount.bench.Shape.pick;
import static bigcount.bench.Shape.skewed;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.SplittableRandom;

/** Logs, exports and corpora as programs commonly write them. */
enum EverydayShape implements Shape {
  /** The access log of an AWS Application Load Balancer. */
  BALANCER {
    @Override
    public void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      String time = MICROS.format(START.plusNanos(line * 21_347_000));
      out.append("https ").append(time).append(" app/shop/50dc6c495c0c9188 ");
      addAddress(out, skewed(random, 300_000));
      out.append(':').append(1024 + random.nextInt(60_000));
      out.append(" 10.0.1.").append(random.nextInt(8)).append(":80 0.000 ");
      addDecimal(out, 1 + skewed(random, 3000), 3);
      String status = pick(random, "200", "200", "200", "304", "404", "502");
      out.append(" 0.000 ").append(status).append(' ').append(status).append(' ');
      out.append(200 + random.nextInt(900)).append(' ').append(skewed(random, 90_000));
      addPath(out.append(" \"GET https://shop.example.com:443"), skewed(random, 5000));
      out.append(random.nextInt(3) == 0 ? "?page=" + random.nextInt(40) : "");
      out.append(" HTTP/1.1\" \"Mozilla/5.0 (X11; Linux x86_64) Firefox/")
          .append(100 + random.nextInt(30));
      out.append(
          ".0\" ECDHE-RSA-AES128-GCM-SHA256 TLSv1.2 arn:aws:elasticloadbalancing:eu-west-1:");
      out.append("123456789012:targetgroup/web/73e2d6bc24d8a067 \"Root=1-")
          .append(Long.toHexString(random.nextLong()));
      out.append("\" \"shop.example.com\" \"-\" 1 ").append(time);
      out.append(" \"forward\" \"-\" \"-\" \"10.0.1.1:80\" \"")
          .append(status)
          .append("\" \"-\" \"-\"");
    }
  },
  SYSLOG {
    @Override
    public void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      SYSLOG_TIME.formatTo(START.plusSeconds(line / 3), out);
      String program = pick(random, "sshd", "sshd", "systemd", "CRON", "postfix/smtpd");
      out.append(" web").append(random.nextInt(9)).append(' ').append(program);
      out.append('[').append(300 + random.nextInt(32_000)).append("]: ");
      if (program.equals("sshd") && random.nextBoolean()) {
        addWord(out.append("Failed password for "), skewed(random, 900));
        addAddress(out.append(" from "), skewed(random, 200_000));
        out.append(" port ").append(1024 + random.nextInt(60_000)).append(" ssh2");
      } else {
        addPhrase(out, 5 + random.nextInt(12), random);
      }
    }
  },
  LOGFMT {
    @Override
    public void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      MICROS.formatTo(START.plusNanos(line * 7_131_000), out.append("ts="));
      addWord(
          out.append(" level=")
              .append(pick(random, "info", "debug", "warn", "error"))
              .append(" caller="),
          skewed(random, 60));
      out.append(".go:").append(random.nextInt(700)).append(" msg=\"");
      addPhrase(out, 3, new SplittableRandom(skewed(random, 400)));
      addDecimal(out.append("\" duration="), skewed(random, 900_000), 3);
      addPath(out.append("ms path="), skewed(random, 5000));
      out.append(random.nextInt(3) == 0 ? " user=" + skewed(random, 100_000) : "");
    }
  },
  /** Log4j's lines, with a stack trace below each error. */
  APPLICATION {
    @Override
    public void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      LOG4J_TIME.formatTo(START.plusNanos(line * 9_000_000), out);
      String level = random.nextInt(50) == 0 ? "ERROR" : pick(random, "INFO ", "DEBUG", "WARN ");
      out.append(' ').append(level).append(" [pool-1-thread-").append(random.nextInt(16));
      addWord(out.append("] com.example.shop."), skewed(random, 200));
      addPhrase(out.append(" - "), 4 + random.nextInt(10), random);
      if (level.equals("ERROR")) {
        out.append("\njava.io.IOException: connection reset");
        for (int frames = 5 + random.nextInt(25); frames > 0; frames--) {
          addWord(out.append("\n\tat com.example.shop."), random.nextInt(200));
          out.append(".run(Service.java:").append(random.nextInt(900)).append(')');
        }
      }
    }
  },
  /** JSON lines that have any of twelve optional members. */
  EVENTS {
    @Override
    public void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      MICROS.formatTo(START.plusNanos(line * 51_000_000), out.append("{\"ts\":\""));
      out.append("\",\"user\":{\"id\":").append(skewed(random, 2_000_000)).append('}');
      for (int member = 0; member < 12; member++) {
        if (member == 6) {
          addWord(out.append(",\"service\":\""), skewed(random, 300));
          addDecimal(out.append("\",\"latency\":"), skewed(random, 500_000), 2);
        }
        if (random.nextBoolean()) {
          addWord(out.append(",\""), member);
          if (member % 3 == 0) {
            out.append("\":").append(random.nextInt(100_000));
          } else {
            addPhrase(out.append("\":\""), 1 + member % 4, random);
            out.append('"');
          }
        }
      }
      out.append('}');
    }
  },
  /** One array of objects, printed with indents. */
  FLIGHTS {
    @Override
    public void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      out.append(line == 0 ? "[\n" : "").append("  {\n    \"date\": \"");
      out.append(LocalDate.ofEpochDay(19_000 + line * 365 / lines)).append("\",\n    \"delay\": ");
      out.append(skewed(random, 300) - 10)
          .append(",\n    \"distance\": ")
          .append(100 + random.nextInt(2500));
      addWord(out.append(",\n    \"origin\": \""), skewed(random, 350));
      addWord(out.append("\",\n    \"destination\": \""), skewed(random, 350));
      out.append(line == lines - 1 ? "\"\n  }\n]" : "\"\n  },");
    }
  },
  /** JSON lines with texts of about 2.5 KB that have escapes. A tenth or so come again. */
  CORPUS {
    @Override
    public void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      SplittableRandom text = new SplittableRandom(random.nextLong(5 * lines));
      out.append("{\"id\":").append(line).append(",\"text\":\"");
      for (int sentences = 5 + text.nextInt(50); sentences > 0; sentences--) {
        addPhrase(out, 4 + text.nextInt(22), text);
        out.append(pick(text, ". ", ".\\n", ", \\\"so\\\" ", " caf\\u00e9. "));
      }
      addWord(out.append("\",\"source\":\""), skewed(random, 40));
      out.append("\"}");
    }
  },
  PROSE {
    @Override
    public void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      for (int sentences = 1 + random.nextInt(3); sentences > 0; sentences--) {
        int start = out.length();
        addPhrase(out, 4 + random.nextInt(18), random);
        out.setCharAt(start, Character.toUpperCase(out.charAt(start)));
        out.append(sentences > 1 ? ". " : ".");
      }
    }
  },
  /** Search queries by day and country, between tabs. */
  SEARCHES {
    @Override
    public void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      if (line == 0) {
        out.append("Date\tQuery\tImplicit\tCountry\tScore");
        return;
      }
      out.append(LocalDate.ofEpochDay(19_000 + line * 90 / lines)).append('\t');
      SplittableRandom query = new SplittableRandom(skewed(random, (int) (lines / 4)));
      addPhrase(out, 2 + query.nextInt(4), query);
      out.append(query.nextInt(9) == 0 ? " München" : "")
          .append(random.nextInt(4) == 0 ? "\tTrue\t" : "\tFalse\t");
      out.append(
          pick(
              random,
              "United States",
              "Germany",
              "France",
              "Japan",
              "United Kingdom",
              "Canada",
              "Italy",
              "India",
              "Brazil",
              "México"));
      out.append('\t').append(1 + skewed(random, 100));
    }
  },
  /** People and their terms of office, with dates, decimal ages and empty cells. */
  TERMS {
    @Override
    public void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      if (line == 0) {
        out.append(
            "session,chamber,person,first,middle,last,birthday,state,party,returning,start,age");
        return;
      }
      int session = 80 + (int) (line * 34 / lines);
      int id = random.nextInt((int) (lines / 5));
      SplittableRandom person = new SplittableRandom(id);
      addPadded(
          out.append(session).append(random.nextInt(5) == 0 ? ",senate,P" : ",house,P"), id, 8);
      addWord(out.append(','), skewed(person, 3000));
      out.append(person.nextInt(4) == 0 ? "," : "," + (char) ('A' + person.nextInt(26)) + ".");
      addWord(out.append(','), skewed(person, 90_000));
      out.append(',').append(LocalDate.ofEpochDay(person.nextInt(40_000) - 38_000)).append(',');
      out.append((char) ('A' + person.nextInt(10)))
          .append((char) ('K' + person.nextInt(5)))
          .append(',');
      out.append(pick(person, "D", "R", "R", "R", "I"))
          .append(random.nextInt(6) == 0 ? ",No," : ",Yes,");
      addDecimal(
          out.append(1787 + 2 * session).append("-01-03,"),
          250 + random.nextInt(300) + random.nextInt(300),
          1);
    }
  };

  private static final DateTimeFormatter MICROS =
      DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSSSS'Z'");
  private static final DateTimeFormatter SYSLOG_TIME =
      DateTimeFormatter.ofPattern("MMM ppd HH:mm:ss", Locale.US);
  private static final DateTimeFormatter LOG4J_TIME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss,SSS");
}
