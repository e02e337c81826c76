package bigcount.format.json;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import bigcount.format.Column;
import bigcount.format.Cutter;
import bigcount.format.FieldFinder;
import bigcount.format.Preamble;
import bigcount.format.RecordFormat;
import bigcount.format.Records;
import bigcount.io.source.Head;
import bigcount.io.source.JsonOutline;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * One JSON object on each line.
 *
 * @param isDocument whether the lines were made of a document, in which one fault spoils all
 * @param advice for a message, the options for the arrays of a lone object; mostly empty
 */
public record JsonFormat(boolean isDocument, String advice) implements RecordFormat {
  /**
   * For the first lines below any titles, and inside any wrapper. Under --skip-bad, the few lines
   * of other JSON that are objects would pass for all of it.
   */
  public static JsonFormat of(String name, Head lines, boolean isDocument, boolean hasPath) {
    if (JsonOutline.isDocument(lines)) {
      throw new Failure(
          name
              + " has a JSON document below other lines or inside a wrapper; take those off first");
    }
    if (opensArray(lines, 0)) {
      throw new Failure(
          name + " is a JSON array whose items are no objects" + JsonOutline.advice(lines));
    }
    boolean lone = !hasPath && JsonOutline.skipSpace(lines, lines.nextLine(0)) == lines.size();
    return new JsonFormat(isDocument, lone ? JsonOutline.advice(lines) : "");
  }

  /** Whether the text from a place on starts as an object does, or as an array. */
  public static boolean opens(Head head, int start) {
    return JsonOutline.opensObject(head, JsonOutline.skipSpace(head, start))
        || opensArray(head, start);
  }

  private static boolean opensArray(Head head, int start) {
    int first = JsonOutline.skipSpace(head, start);
    int second = JsonOutline.skipSpace(head, first + 1);
    return head.byteAt(first) == '['
        && Ascii.text(head.bytes(), second, Math.min(head.size(), second + 32))
            .matches("(?s)([{\\[\"\\]]|-?[\\d.]+,).*");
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

  @Override
  public FieldFinder newFinder(Preamble preamble, Cutter cutter, List<Column> columns) {
    return new JsonFields(columns, isDocument);
  }

  @Override
  public boolean hasMembers() {
    return true;
  }
}
