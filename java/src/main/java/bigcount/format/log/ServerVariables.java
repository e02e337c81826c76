package bigcount.format.log;

import bigcount.format.log.LogVariable.Shape;
import java.util.Locale;

/**
 * What nginx's variables, Apache's directives and the kinds in a {@link BuiltInLog} stand for, and
 * what their values look like.
 */
final class ServerVariables {

  private static final String HAPROXY_TIME = "00/aaa/0000:00:00:00.000";

  private ServerVariables() {}

  static LogVariable nginx(String name) {
    return variable(name, name.toLowerCase(Locale.ROOT));
  }

  /** For %>s or %{Referer}i, say; the argument is null if there are no braces. */
  static LogVariable apache(String name, String argument, String letter) {
    if (letter.equals("t") && argument != null) {
      // Apache leaves the locale alone, so these three are those of C.
      String format =
          argument.replace("%c", "%a %b %e %T %Y").replace("%X", "%T").replace("%x", "%D");
      return apacheTime(name, format.replaceFirst("^(begin|end)(:|$)", ""));
    }
    String header = String.valueOf(argument).toLowerCase(Locale.ROOT).replace('-', '_');
    return variable(
        name,
        switch (letter) {
          case "h", "a" -> header.equals("c") ? "realip_remote_addr" : "remote_addr";
          case "u" -> "remote_user";
          case "t" -> "time_local";
          case "r" -> "request";
          case "m" -> "request_method";
          case "U" -> "uri";
          case "q" -> "is_args_and_args";
          case "s" -> name.contains(">") ? "status" : "original_status";
          case "b", "B" -> "body_bytes_sent";
          case "O" -> "bytes_sent";
          case "v" -> "server_name";
          case "V" -> "host";
          case "i" -> "http_" + header;
          case "D" -> "microseconds";
          case "T" ->
              header.equals("us")
                  ? "microseconds"
                  : header.equals("ms") ? "milliseconds" : "seconds";
          case "I", "S", "k", "p", "^FB" -> "number";
          case "o", "e", "n", "C", "f", "x", "^ti", "^to" -> "text";
          default -> "other";
        });
  }

  /**
   * For NAME:KIND in a built-in log. A kind in capitals is a {@link Shape} that has no usual
   * meaning.
   */
  static LogVariable builtIn(String text) {
    int colon = text.indexOf(':');
    String name = colon < 0 ? text : text.substring(0, colon);
    String kind = colon < 0 ? "WORD" : text.substring(colon + 1);
    return switch (kind) {
      case "haproxy_time" -> time(name, "time_local", HAPROXY_TIME, null);
      case "BRACKETED_TIME" -> new LogVariable(name, "time_local", Shape.valueOf(kind));

      case "virtual_host" -> new LogVariable(name, "host", Shape.VIRTUAL_HOST);
      case "user_word" -> new LogVariable(name, "remote_user", Shape.WORD);
      default ->
          Character.isUpperCase(kind.charAt(0))
              ? new LogVariable(name, kind, Shape.valueOf(kind))
              : variable(name, kind);
    };
  }

  /** A time of fixed width. */
  static LogVariable time(String name, String meaning, String pattern, String format) {
    return new LogVariable(name, meaning, Shape.FIXED_TIME, pattern, format, null, "");
  }

  private static LogVariable variable(String name, String meaning) {
    return meaning.equals("time_local")
        ? time(name, meaning, LogTimes.COMMON, null)
        : new LogVariable(name, meaning, shape(meaning));
  }

  private static Shape shape(String meaning) {
    return switch (meaning) {
      case "remote_addr" -> Shape.ADDRESS;
      case "remote_user" -> Shape.USER;
      case "time_iso8601" -> Shape.ISO_TIME;
      case "status", "original_status" -> Shape.STATUS;
      case "request", "url_request", "proxied_request" -> Shape.REQUEST;
      case "http_user_agent" -> Shape.PHRASE;
      case "seconds", "seconds_part", "milliseconds", "microseconds" -> Shape.NUMBER;
      case "host", "client" -> Shape.WORD;
      case "body_bytes_sent", "bytes_sent" -> Shape.SIZE;
      case "request_time", "request_length", "msec", "gzip_ratio", "number", "pid" -> Shape.NUMBER;
      case "connection", "connection_requests", "connection_time" -> Shape.NUMBER;
      case "remote_port", "server_port" -> Shape.NUMBER;
      case "uri", "http_referer", "content_type", "text" -> Shape.TEXT;
      default -> shapeOfFamily(meaning);
    };
  }

  private static Shape shapeOfFamily(String meaning) {
    if (meaning.matches("upstream_(addr|status|.*_(time|length)|bytes_.*)|.*x_forwarded_for")) {
      return Shape.LIST;
    }
    boolean header = meaning.matches("(.*_)?(http|cookie)_.*|ssl_client_._dn");
    return header && !meaning.equals("http_host") ? Shape.TEXT : Shape.WORD;
  }

  private static LogVariable apacheTime(String name, String format) {
    return switch (format) {
      case "" -> variable(name, "time_local");
      case "sec", "msec", "usec" -> variable(name, "msec");
      case "msec_frac" -> time(name, "formatted_time", "000", "%f");
      case "usec_frac" -> time(name, "formatted_time", "000000", "%f");
      default -> {
        String pattern = strftimePattern(format);
        Shape loose = format.matches(".*( |%r).*") ? Shape.PHRASE : Shape.WORD;
        yield pattern == null
            ? new LogVariable(name, "formatted_time", loose, null, format, null, "")
            : time(name, "formatted_time", pattern, format);
      }
    };
  }

  /** Null if the width varies. */
  private static String strftimePattern(String format) {
    String pattern =
        format
            .replaceAll("%[dmyHIMS]", "00")
            .replaceAll("%[ekl]", "?0")
            .replaceAll("%[abh]", "aaa")
            .replace("%Y", "0000")
            .replace("%p", "aa")
            .replace("%F", "0000-00-00")
            .replace("%D", "00/00/00")
            .replace("%T", "00:00:00")
            .replace("%R", "00:00")
            .replace("%z", "+0000");
    return pattern.matches(".*%.+") ? null : pattern;
  }
}
