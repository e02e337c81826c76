package bigcount.log;

import bigcount.log.LogVariable.Shape;
import java.util.Locale;

/** What nginx's variables and Apache's directives stand for, and what their values look like. */
final class ServerVariables {
  private static final String LOG_TIME = "00/aaa/0000:00:00:00 +0000";

  private ServerVariables() {}

  static LogVariable nginx(String name) {
    return variable(name, name.toLowerCase(Locale.ROOT));
  }

  /** For %>s or %{Referer}i, say; the argument is null if there are no braces. */
  static LogVariable apache(String name, String argument, String letter) {
    if (letter.equals("t") && argument != null) {
      return apacheTime(name, argument.replaceFirst("^(begin|end)(:|$)", ""));
    }
    String header = String.valueOf(argument).toLowerCase(Locale.ROOT).replace('-', '_');
    return variable(
        name,
        switch (letter) {
          case "h", "a" -> "remote_addr";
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
          case "D", "T", "I", "S", "k", "p", "^FB" -> "number";
          case "o", "e", "n", "C", "f", "x", "^ti", "^to" -> "text";
          default -> "word";
        });
  }

  private static LogVariable variable(String name, String meaning) {
    String pattern =
        switch (meaning) {
          case "time_local" -> LOG_TIME;
          case "time_iso8601" -> "0000-00-00T00:00:00+00:00";
          default -> null;
        };
    return new LogVariable(
        name, meaning, pattern == null ? shape(meaning) : Shape.FIXED_TIME, pattern, "");
  }

  private static Shape shape(String meaning) {
    return switch (meaning) {
      case "remote_addr" -> Shape.ADDRESS;
      case "status", "original_status" -> Shape.STATUS;
      case "request", "http_user_agent" -> Shape.PHRASE;
      case "body_bytes_sent", "bytes_sent" -> Shape.SIZE;
      case "request_time", "request_length", "msec", "gzip_ratio", "number", "pid" -> Shape.NUMBER;
      case "connection", "connection_requests", "connection_time" -> Shape.NUMBER;
      case "remote_port", "server_port" -> Shape.NUMBER;
      case "remote_user", "uri", "content_type", "text" -> Shape.TEXT;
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
      case "msec_frac" -> new LogVariable(name, "formatted_time", Shape.FIXED_TIME, "000", "");
      case "usec_frac" -> new LogVariable(name, "formatted_time", Shape.FIXED_TIME, "000000", "");
      default -> {
        String pattern = strftimePattern(format);
        Shape loose = format.matches(".*( |%[cr]).*") ? Shape.PHRASE : Shape.WORD;
        yield new LogVariable(
            name, "formatted_time", pattern == null ? loose : Shape.FIXED_TIME, pattern, "");
      }
    };
  }

  /** Null if the width varies. */
  private static String strftimePattern(String format) {
    StringBuilder pattern = new StringBuilder();
    for (int at = 0; at < format.length(); at++) {
      String piece =
          format.charAt(at) != '%' || at + 1 == format.length()
              ? format.substring(at, at + 1)
              : switch (format.charAt(++at)) {
                case 'd', 'm', 'y', 'H', 'I', 'M', 'S' -> "00";
                case 'e', 'k', 'l' -> "?0";
                case 'Y' -> "0000";
                case 'a', 'b', 'h' -> "aaa";
                case 'p' -> "aa";
                case 'F' -> "0000-00-00";
                case 'D' -> "00/00/00";
                case 'T', 'X' -> "00:00:00";
                case 'R' -> "00:00";
                case 'z' -> "+0000";
                default -> null;
              };
      if (piece == null) {
        return null;
      }
      pattern.append(piece);
    }
    return pattern.toString();
  }
}
