package bigcount.cli;

import org.apache.commons.text.WordUtils;

/** Lays out help for a terminal of 80 columns. */
final class HelpText {
  private static final int WIDTH = 80;

  private final StringBuilder text = new StringBuilder();

  HelpText add(String lines) {
    text.append(lines);
    return this;
  }

  /** A name, and from a column on its description. */
  void entry(String name, String description, int column) {
    int used = name.length() + 2;
    add("  " + name).add(used + 2 > column ? "\n" + " ".repeat(column) : " ".repeat(column - used));
    wrap(description, column);
  }

  /**
   * Goes on from the column {@code indent}, and starts each further line there. A no-break space
   * becomes a blank at which no line ends.
   */
  void wrap(String words, int indent) {
    String lines = WordUtils.wrap(words, WIDTH - indent, "\n" + " ".repeat(indent), false);
    add(lines.replace('\u00A0', ' ')).add("\n");
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
