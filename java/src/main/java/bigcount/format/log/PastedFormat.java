package bigcount.format.log;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A format string without what surrounds it in a server's configuration: the directive, the
 * format's name, the quotes and the backslashes.
 *
 * @param escape nginx's way of escaping: default, json or none
 */
record PastedFormat(String text, boolean isApache, String escape) {
  private static final Pattern WORD =
      Pattern.compile(
          "\\G(?:\\s|#[^\\n]*\\n)*+(?:'((?:[^'\\\\]++|\\\\.)*+)'|\"((?:[^\"\\\\]++|\\\\.)*+)\""
              + "|([^\\s;'\"]++))(?=[\\s;]|$)");
  private static final Pattern NGINX_VARIABLE = Pattern.compile("\\$\\{?[A-Za-z_]");
  private static final Pattern PLAIN_WORD = Pattern.compile("[\\w.-]+|escape=\\w+");
  private static final Pattern ESCAPE = Pattern.compile("\\\\[\"'\\\\trn]");
  private static final Pattern ENDING = Pattern.compile("\\s*(;\\s*(#.*)?)?\\s*");

  static PastedFormat of(String pasted) {
    String joined = pasted.replaceAll("\\\\\\r?\\n", "");
    List<String> words = new ArrayList<>();
    List<Boolean> quoted = new ArrayList<>();
    Matcher word = WORD.matcher(joined);
    int end = 0;
    while (word.find()) {
      quoted.add(word.group(3) == null);
      words.add(word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 3));
      end = word.end();
    }
    String directive = words.isEmpty() || quoted.get(0) ? "" : words.get(0);
    boolean apache = directive.matches("(?i)LogFormat|CustomLog");
    boolean named = apache || directive.equals("log_format");
    // The name of nginx's format, or the path of Apache's log, may be quoted as well.
    int first = !named ? 0 : directive.equalsIgnoreCase("LogFormat") ? 1 : 2;
    boolean configuration = ENDING.matcher(joined.substring(end)).matches();
    boolean sure = named || joined.strip().endsWith(";") || joined.strip().endsWith("'");
    StringBuilder text = new StringBuilder();
    for (int index = first; index < words.size() && !(apache && index > first); index++) {
      String piece = words.get(index);
      if (quoted.get(index) || named && !piece.startsWith("escape=")) {
        // In "$a" "$b" the quotes are the log's own, or else the values would run together.
        configuration &=
            sure
                || text.isEmpty()
                || text.charAt(text.length() - 1) == ' '
                || piece.startsWith(" ");
        text.append(piece);
      } else {
        configuration &= PLAIN_WORD.matcher(piece).matches();
      }
    }
    String format = unescape(configuration && !text.isEmpty() ? text.toString() : joined);
    return new PastedFormat(
        format.replaceFirst("[\\r\\n]+$", ""),
        apache || !NGINX_VARIABLE.matcher(format).find(),
        words.contains("escape=none")
            ? "none"
            : words.contains("escape=json") ? "json" : "default");
  }

  private static String unescape(String text) {
    return ESCAPE
        .matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(found.group().translateEscapes()));
  }
}
