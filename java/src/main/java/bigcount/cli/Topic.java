package bigcount.cli;

import bigcount.query.step.StepKind;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The pages of help that many commands share. */
enum Topic {
  FIELDS(
      "naming a field, and taking a part of it",
      """
      A FIELD is spelled the same in -f, --by, --sum, --where and the other options.

        3, -1, 0        the third field, the last, the whole record
        city            a column of the header, or a field of a log
        "size, cm"      a name that holds a comma or an operator
        request.host    a nested member in JSON; tags.0 is an array's first item
        @file           the path of the input

      To see the fields of a file, run bigcount describe FILE.

      --capture '0~took (?<ms>[0-9]+)' makes a field of each named group, and leaves
      out the records that do not match.

      Steps take a part of a field, from left to right, as in referer:host:lower.
      """),
  FORMATS(
      "CSV, JSON, logs and lists, and how they are told apart",
      """
      Until you name a field, a record is a line. When you do, the first rows show
      whether the input is CSV, TSV, JSON Lines, logfmt or words between blanks, and
      where its header is. They also give each field one type: text, number, time,
      duration or address. If two readings fit, the run stops and names the option
      for each. Add --explain to a command to see how its input would be read.

        --csv, --tsv, --json, --logfmt, --blanks   say which it is
        -d ';'                                     names the separator
        --header, --no-header, --skip-lines N      say where the data starts
        --header-rows 2                            skips a row of units
        --type zip=text                            overrules a field's type
        --each                                     reads a list: 31,45,27

      --log reads Apache, nginx, W3C, ALB, ELB, S3, HAProxy, Envoy, Traefik, Zeek and
      syslog. Its usual fields are ip (the default), time, day, hour, method, path,
      page, status, bytes, duration, referer, agent, vhost and user; syslog has time,
      host, program, pid and message. For another layout, give the server's own
      format string to --log-format.

      Files may be packed with gzip, zstd, xz, bzip2, zip or tar. A folder stands for
      all the files in it.
      """),
  TESTS(
      "choosing records with --where",
      """
      --where 'FIELD OP VALUE' keeps the records that have the field and pass.

        status=404  method!=GET          equal, by the field's type
        version="1.10"                   equal as text
        ip=192.0.2.0/24                  an address in a range
        bytes>1000  duration<=0.5        numbers; also < and >=
        took>250ms                       durations
        time>=2022-05-11T22:30           times; time<=2022-05-11 includes that day
        path~^/api/  agent!~(?i)bot      a pattern of grep -E, or of Java
        note!=                           a cell that is not empty
        close<open  origin=${target}     one field against another

      Put the test in single quotes, so that the shell leaves < and > alone.

      Give each test a --where of its own; all must hold. For either of two values,
      use a pattern: --where 'status~^(404|410)$'.

      --grep and --vgrep test the whole line with a pattern.
      """),
  TIMES(
      "dates, zones and spans of time",
      """
      These are read as times with no option:

        2022-05-11   2022-05-11T22:30:05+02:00   20220511   1652308205
        11 May 2022   May 11, 2022 10:30 PM   11/May/2022:22:30:05   11.05.2022

      A date such as 3/7/2024 is read if the first rows show whether the day or the
      month is first; otherwise give --date-order dmy or mdy. For any other form, give
      --time-format with strftime's letters, as in %d/%m/%y.

      To count by time, add a step to the field: time:day, time:hour, time:5m,
      time:week or time:weekday.

      A time stays in the zone that it was written in, and an epoch is in UTC.
      --tz Europe/Berlin moves them all to that zone. --year 2024 gives a year to
      times that have none, as in syslog.
      """);

  final String summary;
  private final String text;

  Topic(String summary, String text) {
    this.summary = summary;
    this.text = text;
  }

  /** Null if there is none of that name. */
  static Topic named(String word) {
    return words().contains(word) ? valueOf(word.toUpperCase(Locale.ROOT)) : null;
  }

  static List<String> words() {
    return Arrays.stream(values()).map(Topic::word).toList();
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  String text() {
    HelpText page = new HelpText().add(text);
    if (this == FIELDS) {
      page.add("\n");
      for (StepKind step : StepKind.values()) {
        if (!step.examples.isEmpty()) {
          page.entry(":" + String.join(" :", step.examples), step.description, 18);
        }
      }
    }
    return page.toString();
  }
}
