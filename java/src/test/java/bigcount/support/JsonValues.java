package bigcount.support;

/** Random JSON, in which a tilde marks each place where white space may stand. */
public record JsonValues(Choices luck) {
  public static String compact(String marked) {
    return marked.replace("~", "");
  }

  public String spread(String marked) {
    StringBuilder text = new StringBuilder();
    for (char next : marked.toCharArray()) {
      text.append(next == '~' ? luck.pick("", "", " ", "\n    ", "\r\n\t") : next);
    }
    return text.toString();
  }

  public String object() {
    return object(0);
  }

  private String object(int depth) {
    return "{~"
        + String.join("~,~", luck.list(luck.below(5), () -> text() + "~:~" + value(depth + 1)))
        + "~}";
  }

  public String value(int depth) {
    return switch (luck.below(depth > 2 ? 2 : 4)) {
      case 0 -> text();
      case 1 -> luck.pick("0", "-12.5", "1e3", "true", "false", "null");
      case 2 -> "[~" + String.join("~,~", luck.list(luck.below(3), () -> value(depth + 1))) + "~]";
      default -> object(depth);
    };
  }

  public String text() {
    return '"'
        + luck.soup(
            luck.size(40), "a", " ", "{", "}", "]", ",", "\\\\", "\\\"", "\\n", "\u00C3\u00A9")
        + '"';
  }
}
