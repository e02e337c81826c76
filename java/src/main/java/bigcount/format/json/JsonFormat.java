package bigcount.format.json;

import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.format.Column;
import bigcount.format.Cutter;
import bigcount.format.FieldFinder;
import bigcount.format.Preamble;
import bigcount.format.RecordFormat;
import bigcount.format.Records;
import bigcount.io.source.Head;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** One JSON object on each line. */
public record JsonFormat() implements RecordFormat {
  /** Whether the text from a place on starts as an object does, or as an array of them. */
  public static boolean opens(Head head, int start) {
    int first = skipSpace(head, start);
    int second = head.byteAt(skipSpace(head, first + 1));
    return head.byteAt(first) == '{' && (second == '"' || second == '}')
        || head.byteAt(first) == '[' && second == '{';
  }

  /** Whether one of the first lines has a member of just this name. */
  public static boolean hasMember(Head head, int start, String name) {
    JsonParser parser = new JsonParser(List.of(name));
    Records rows = Records.sample(head, start, new Cutter());
    for (int row = 0; row < rows.size; row++) {
      if (parser.parse(rows.bytes, rows.from[row], rows.to[row])
          && parser.from(0) != JsonParser.ABSENT) {
        return true;
      }
    }
    return false;
  }

  /** The dotted names of the plain values in the first objects, in the order in which they come. */
  public static List<String> firstNames(Head head, int start) {
    return firstNames(head, start, false);
  }

  /** As above, or else the names of the objects' own members. */
  public static List<String> firstNames(Head head, int start, boolean ownMembers) {
    JsonParser parser = new JsonParser(List.of());
    Records rows = Records.sample(head, start, new Cutter());
    Set<String> names = new LinkedHashSet<>();
    for (int row = 0; row < rows.size; row++) {
      names.addAll(parser.namesIn(rows.bytes, rows.from[row], rows.to[row], ownMembers));
    }
    return List.copyOf(names);
  }

  /** How many of the first so many lines are objects. */
  public static int objects(Records rows, int count) {
    JsonParser parser = new JsonParser(List.of());
    int objects = 0;
    for (int row = 0; row < count; row++) {
      objects += parser.parse(rows.bytes, rows.from[row], rows.to[row]) ? 1 : 0;
    }
    return objects;
  }

  /** Under --skip-bad, the few lines of such a file that are objects would pass for all of it. */
  public static void refuseOtherJson(String inputName, Head head, int start) {
    int first = skipSpace(head, start);
    if (head.byteAt(first) == '['
        && "{[\"]".indexOf(head.byteAt(skipSpace(head, first + 1))) >= 0) {
      throw new Failure(
          inputName + " is a JSON array, not an object on each line; pass it through jq -c '.[]'");
    }
    byte[] bytes = head.bytes();
    int newline = Search.indexOf(bytes, first, head.size(), '\n');
    int last = newline - 1;
    while (last > first && bytes[last] >= 0 && bytes[last] <= ' ') {
      last--;
    }
    int next = skipSpace(head, newline);
    boolean continues = head.byteAt(next) == '"' || next < head.size() && bytes[next - 1] != '\n';
    if (head.byteAt(first) == '{' && "{[,:".indexOf(bytes[last]) >= 0 && continues) {
      throw new Failure(
          inputName + " spreads a JSON object over several lines; pass it through jq -c .");
    }
  }

  private static int skipSpace(Head head, int from) {
    int at = from;
    while (" \t\r\n".indexOf(head.byteAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  @Override
  public FieldFinder newFinder(Preamble preamble, Cutter cutter, List<Column> columns) {
    return new JsonFields(columns);
  }

  @Override
  public boolean quotesFields() {
    return true;
  }

  @Override
  public boolean hasExactNames() {
    return true;
  }
}
