package bigcount.print.records;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import bigcount.format.Layout;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Joins what stands above the data of several inputs, for a command that puts their rows together.
 */
public final class Preambles {

  /** A reader looks no further than this for a header. */
  private static final int MOST_LINES = 100;

  private static final String UNMIXABLE = ", so their rows cannot be mixed; take them one by one";

  private Preambles() {}

  /** Returns the header that the inputs share, with its line end; empty if none has one. */
  public static String sharedHeader(List<Layout> layouts) {
    String shared = "";
    for (Layout layout : layouts) {
      String header = lines(layout.preamble().header());
      if (shared.isEmpty()) {
        shared = header;
      } else if (!header.isEmpty() && !withoutLineEnd(header).equals(withoutLineEnd(shared))) {
        throw new Failure("the inputs have different headers" + UNMIXABLE);
      }
    }
    return shared;
  }

  /** Fails, naming the two, if the rows of one input could not stand among those of another. */
  public static void refuseOtherColumns(List<Source> inputs, List<Layout> layouts) {
    int model = 0;
    for (int index = 1; index < layouts.size(); index++) {
      Layout layout = layouts.get(index);
      boolean differs = differ(layouts.get(model), layout) && !isEmpty(inputs.get(index), layout);
      if (differs && !isEmpty(inputs.get(model), layouts.get(model))) {
        String problem = " has other columns than " + inputs.get(model).name();
        throw new Failure(inputs.get(index).name() + problem + UNMIXABLE);
      }
      // What has a header or a width says more about the inputs that follow.
      model = differs || !hasColumns(layouts.get(model)) && hasColumns(layout) ? index : model;
    }
  }

  private static boolean hasColumns(Layout layout) {
    return layout.preamble().hasHeader() || layout.format().heldWidth() > 0;
  }

  private static boolean differ(Layout one, Layout other) {
    if (one.preamble().hasHeader() && other.preamble().hasHeader()) {
      return !withoutLineEnd(lines(one.preamble().header()))
          .equals(withoutLineEnd(lines(other.preamble().header())));
    }
    // Whole records need no columns in common.
    boolean otherFormat = one.hasFields() && one.format().getClass() != other.format().getClass();
    boolean otherWidth = one.format().heldWidth() != other.format().heldWidth();
    boolean bothTables = hasColumns(one) && hasColumns(other);
    return otherFormat || bothTables && (otherWidth || one.separator() != other.separator());
  }

  /** Nothing can be told of the format of such an input. A stream cannot be looked at again. */
  private static boolean isEmpty(Source input, Layout layout) {
    return !hasColumns(layout) && (input.isStream() || input.head().size() == layout.bodyStart());
  }

  /**
   * One byte order mark if any input has one, each different title once, and the header once.
   *
   * @param addedToHeader bytes, one to a char, for the end of any header
   */
  public static byte[] join(List<Layout> layouts, String addedToHeader) {
    String header = sharedHeader(layouts);
    if (!header.isEmpty()) {
      int end = withoutLineEnd(header).length();
      header = header.substring(0, end) + addedToHeader + header.substring(end);
    }
    boolean marked = false;
    Set<String> above = new LinkedHashSet<>();
    Set<String> below = new LinkedHashSet<>();
    for (Layout layout : layouts) {
      marked |= Ascii.text(layout.preamble().bytes()).startsWith(Ascii.BYTE_ORDER_MARK);
      String preamble = lines(layout.preamble().bytes());
      String own = lines(layout.preamble().header());
      int start = preamble.lastIndexOf(own);
      above.add(preamble.substring(0, start));
      below.add(preamble.substring(start + own.length()));
    }
    String titles = String.join("", above);
    // A W3C log may have any number of directives, and each file has its own date among them.
    boolean directives = header.startsWith("#Fields:") && titles.length() < Head.SIZE / 2;
    if (above.size() > 1 && !directives && titles.split("\n", -1).length > MOST_LINES) {
      throw new Failure(
          "the titles of the inputs differ, and would put over "
              + MOST_LINES
              + " lines on top of their rows; take the inputs one by one");
    }
    String mark = marked ? Ascii.BYTE_ORDER_MARK : "";
    return (mark + titles + header + String.join("", below)).getBytes(StandardCharsets.ISO_8859_1);
  }

  /** Without a byte order mark, and with a line end even if the file stopped short of one. */
  private static String lines(byte[] bytes) {
    String lines = Ascii.withoutMark(Ascii.text(bytes));
    return lines.isEmpty() || lines.endsWith("\n") ? lines : lines + "\n";
  }

  private static String withoutLineEnd(String line) {
    return line.substring(0, line.length() - (line.endsWith("\r\n") ? 2 : 1));
  }
}
