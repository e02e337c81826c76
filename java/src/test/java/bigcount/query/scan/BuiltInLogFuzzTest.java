package bigcount.query.scan;

import bigcount.support.Choices;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Lines are filled in from known values, so the reference needs no parser. */
class BuiltInLogFuzzTest {
  private static final Pattern HOLE = Pattern.compile("<(\\w+)>");
  private static final String REQUEST_FIELDS = "ip day hour method path page status bytes duration";
  private static final String BALANCER =
      "<iso> app/lb/1 <ip>:<port> <target> <three> <status> - 90 <bytes>"
          + " \"<method> https://<vhost>:443<path> HTTP/2.0\" \"<agent>\" - -";
  private static final String ENVOY = "[<iso>] \"<method> <path> HTTP/1.1\" <status> UF,URX ";

  /** A line with holes, the fields to be found in it, and a notice or null. */
  private record Kind(String label, String line, String fields, String notice) {}

  private static final List<Kind> KINDS =
      List.of(
          new Kind(
              "alb",
              "h2 " + BALANCER + " arn:tg \"Root=1\" \"-\" \"-\" -1 <iso> \"waf,forward\"<more>",
              REQUEST_FIELDS + " agent vhost",
              "Enable AccessLog for ELB: app/lb/1 at 2024-03-04T10:00:00.000Z"),
          new Kind("elb", BALANCER + "<more>", REQUEST_FIELDS + " agent vhost", null),
          new Kind(
              "s3",
              "ab12 pics [<clf> +0000] <ip> <user> R1 REST.GET.OBJECT a \"<method> <path> HTTP/1.1\""
                  + " <status> - <bytes> - <ms> - <referer_or_dash> \"<agent>\" - h1= SigV4 - -"
                  + " <vhost> TLSv1.2<s3_more>",
              REQUEST_FIELDS + " agent vhost user referer",
              null),
          new Kind(
              "haproxy",
              "<ip>:<port> [<clf>.123] web~ app/s1 0/-1/1/20/<plus><ms> <status> <plus><bytes> - -"
                  + " ---- 1/1/0/0/+2 0/0 <captures>\"<method> <origin><path> HTTP/1.1\"<more>",
              REQUEST_FIELDS,
              "192.0.2.7:80 [04/Mar/2024:10:00:00.123] web/1: SSL handshake failure"),
          new Kind(
              "envoy",
              ENVOY
                  + "0 <bytes> <ms> - \"<forwarded>\" \"<agent>\" \"id\" \"<vhost>:80\" \"-\"<more>",
              REQUEST_FIELDS + " agent vhost",
              "[2024-03-04 10:00:00.123][7][warning][main] caught a signal"),
          new Kind(
              "istio",
              ENVOY
                  + "via_upstream - \"TLS error: 1\" 0 <bytes> <ms> 3 \"-\" \"<agent>\" \"id\""
                  + " \"<vhost>\" \"-\" outbound|80||a - 10.0.0.3:80 <bracketed>:<port> - default<more>",
              REQUEST_FIELDS + " agent vhost",
              "2024-03-04T10:00:00.1Z\tinfo\tEnvoy proxy is ready"),
          new Kind(
              "traefik",
              "<ip> - <user> [<clf> +0000] \"<method> <path> HTTP/1.1\" <status> <bytes>"
                  + " \"<referer>\" \"<agent>\" 8 <router> <router> <known_ms>ms<more>",
              REQUEST_FIELDS + " agent user referer",
              "2024-03-04T10:00:00Z INF Starting provider"),
          new Kind(
              "syslog",
              "<syslog_start><message>",
              "hour host program pid message",
              "-- Boot 5f1c --"));

  /**
   * What stands in each hole. A field's value is the same, unless one is given under its name with
   * =.
   */
  private static Map<String, String> values(Choices luck, Kind kind) {
    Map<String, String> values = new HashMap<>();
    String ip = luck.pick("192.0.2." + luck.below(9), "2001:db8::1", "::1", "2001:db8:0:1::a:80");
    String day = luck.pick("04", "15");
    String hour = "1" + luck.below(10);
    values.put("ip", ip);
    values.put("bracketed", ip.contains(":") ? "[" + ip + "]" : ip);
    values.put("forwarded", ip + luck.pick("", ",10.0.0.1", ", ::2"));
    values.put("port", luck.pick("80", "443", "50001"));
    values.put("day", "2024-03-" + day);
    values.put("hour", hour);
    values.put("iso", "2024-03-%sT%s:05:09%sZ".formatted(day, hour, luck.pick(".123", ".123456")));
    values.put("clf", "%s/Mar/2024:%s:05:09".formatted(day, hour));
    values.put("target", luck.pick("-", "10.0.0.2:80"));
    values.put("user", luck.pick("-", "ann"));
    values.put("vhost", luck.pick("a.example", "b.example"));
    values.put("origin", luck.pick("", "https://a.example"));
    values.put("captures", luck.pick("", "{a b|c} ", "{} {\\} "));
    values.put("router", luck.pick("-", "\"-\"", "\"web@docker\""));
    values.put("plus", luck.pick("", "", "+"));
    values.put("more", luck.pick("", "", " \"new one\" 7"));
    values.put("s3_more", luck.pick("", " -", " - Yes" + values.get("more")));
    addRequest(luck, values);
    addDuration(luck, values, kind);
    addSyslog(luck, values, day);
    return values;
  }

  private static void addRequest(Choices luck, Map<String, String> values) {
    values.put("method", luck.pick("GET", "POST"));
    values.put("page", "/" + luck.soup(3, "a", "/", "%20", "://"));
    values.put("path", values.get("page") + luck.pick("", "?q=[1]", "?to=http://c/"));
    values.put("status", luck.pick("200", "503", "0", "-", "-1"));
    values.put("status=", values.get("status").replace("-1", "-"));
    values.put("bytes", luck.pick("0", "512", "123456789012"));
    values.put("referer", luck.pick("-", "https://c.example/"));
    values.put(
        "referer_or_dash",
        luck.oneIn(2) && values.get("referer").equals("-")
            ? "-"
            : '"' + values.get("referer") + '"');
    values.put("agent", luck.pick("-", "curl/8", "a (b; c)", "say \"hi\" now", "10\"", "a\\"));
  }

  private static void addDuration(Choices luck, Map<String, String> values, Kind kind) {
    int[] parts = {luck.below(3), luck.size(100_000), luck.below(2)};
    int total = parts[0] + parts[1] + parts[2];
    boolean known = kind.label.equals("traefik") || !luck.oneIn(5);
    values.put("known_ms", Integer.toString(total));
    values.put("ms", known ? Integer.toString(total) : luck.pick("-", "-1"));
    values.put("plus", known ? values.get("plus") : "");
    values.put(
        "three",
        "%s %s %s"
            .formatted(seconds(parts[0]), known ? seconds(parts[1]) : "-1", seconds(parts[2])));
    values.put("duration", known ? seconds(total).stripTrailingZeros().toPlainString() : null);
  }

  private static BigDecimal seconds(int milliseconds) {
    return BigDecimal.valueOf(milliseconds, 3);
  }

  private static void addSyslog(Choices luck, Map<String, String> values, String day) {
    String host = luck.pick("web1", "192.0.2.9", "::1");
    String program = luck.pick("sshd", "postfix/smtpd", "(sd-pam)", "app:worker");
    String pid = luck.oneIn(3) ? null : luck.pick("7", "31337");
    String clock = values.get("hour") + ":05:09";
    String start =
        luck.oneIn(3)
            ? "<34>1 %s %s %s %s ID7 %s "
                .formatted(
                    values.get("iso"),
                    host,
                    program,
                    pid == null ? "-" : pid,
                    luck.pick("-", "[a b=\"] \\\"\"][c]"))
            : "%s%s %s %s%s: "
                .formatted(
                    luck.pick("", "<34>"),
                    luck.pick(
                        "Mar " + day.replace("0", luck.pick("0", " ", "")) + " " + clock,
                        "2024-03-" + day + "T" + clock + luck.pick(".5+01:00", "+0100")),
                    host,
                    program,
                    pid == null ? "" : "[" + pid + "]");
    values.putAll(Map.of("syslog_start", start, "host", host, "program", program));
    values.put("pid", pid);
    values.put("message", luck.soup(4, "no luck", ": ", "\"", "[7]", " "));
  }

  private static String fill(String line, Map<String, String> values) {
    return HOLE.matcher(line)
        .replaceAll(hole -> Matcher.quoteReplacement(values.get(hole.group(1))));
  }

  @Property(tries = 120)
  void everyFieldIsFound(@ForAll long seed) {
    Choices luck = new Choices(seed);
    Kind kind = KINDS.get(luck.below(KINDS.size()));
    String field = luck.pick(kind.fields.split(" "));
    String prefix =
        luck.pick(
            "", "", "[pod/a/b] ", "\033[36mweb-1  |\033[0m ", "2024-03-04T10:00:00.1Z stdout F ");
    prefix += kind.label.equals("haproxy") ? luck.pick("", "Mar  4 10:00:00 lb haproxy[7]: ") : "";
    Expected expected = new Expected();
    StringBuilder input = new StringBuilder();
    for (int left = luck.size(600); left > 0 || expected.keys.isEmpty(); left--) {
      Map<String, String> values = values(luck, kind);
      input.append(prefix).append(fill(kind.line, values)).append(luck.pick("\n", "\r\n"));
      String key = values.getOrDefault(field + "=", values.get(field));
      if (key == null) {
        expected.missing++;
      } else {
        expected.keys.add(key);
      }
      if (kind.notice != null && luck.oneIn(10)) {
        input.append(prefix).append(kind.notice).append('\n');
        expected.notices++;
      } else if (luck.oneIn(30)) {
        input.append(prefix).append(luck.pick("oops\n", "it went wrong here\n"));
        expected.bad++;
      }
    }
    String format = luck.pick("--log", "--log-format " + kind.label);
    expected.assertCounted(input.toString(), luck, format + " --skip-bad -f " + field);
  }

  @Property(tries = 40)
  void mangledLinesAreAllAccountedFor(@ForAll long seed) {
    Choices luck = new Choices(seed);
    Kind kind = KINDS.get(luck.below(KINDS.size()));
    LogFuzzTest.assertAccountedFor(
        luck.list(400, () -> fill(kind.line, values(luck, kind))),
        luck,
        "--log-format " + kind.label + " -f " + luck.pick(kind.fields.split(" ")));
  }

  @Property(tries = 30)
  void aZeekLogIsReadByItsFieldsLine(@ForAll long seed) {
    Choices luck = new Choices(seed);
    List<String> names = new ArrayList<>(List.of("ts", "id.orig_h", "user_agent", "duration", "x"));
    Collections.shuffle(names, new Random(seed));
    String top = "#separator \\x09\n#fields\t" + String.join("\t", names) + "\n#types\tany\n";
    String field = luck.pick("ip", "hour", "agent", "duration", "x");
    Expected expected = new Expected();
    StringBuilder input = new StringBuilder();
    for (int left = luck.size(1000); left > 0; left--) {
      if (input.isEmpty() || luck.oneIn(20)) {
        input.append(top);
        expected.header += 3;
      }
      int hour = 10 + luck.below(10);
      Map<String, String> cells = new HashMap<>();
      cells.put("ts", (1709510400 + 3600 * hour) + ".250000");
      cells.put("id.orig_h", luck.pick("192.0.2.1", "fe80::1"));
      cells.put("user_agent", luck.pick("-", "\"a b\"", "\"c"));
      cells.put("duration", luck.pick("0.250000", "12.500000"));
      cells.put("x", luck.pick("(empty)", "a,b"));
      input.append(String.join("\t", names.stream().map(cells::get).toList())).append('\n');
      expected.keys.add(
          switch (field) {
            case "ip" -> cells.get("id.orig_h");
            case "hour" -> Integer.toString(hour);
            case "agent" -> cells.get("user_agent");
            default -> cells.get(field).replaceFirst("0+$", "");
          });
    }
    expected.assertCounted(input.toString(), luck, luck.pick("", "--log ") + "-f " + field);
  }
}
