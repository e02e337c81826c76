package bigcount.format.json;

import bigcount.base.ByteBuilder;
import bigcount.base.Escapes;
import bigcount.base.JsonScalars;
import bigcount.base.Search;
import bigcount.format.Cutter;
import bigcount.format.Records;
import bigcount.io.source.Head;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds the members of a JSON object itself, and not those of the objects inside it. */
public final class MemberNames {
  /** Where the name of each member starts and ends, between its quotes. */
  private final IntArrayList bounds = new IntArrayList();

  private byte[] bytes;

  /** Takes an object, which it does not check, and returns how many members it has. */
  public int find(byte[] text, int from, int to) {
    bytes = text;
    bounds.clear();
    int depth = 0;
    int stringStart = from;
    int stringEnd = from;
    for (int at = from; at < to; at++) {
      byte next = text[at];
      if (next == '"') {
        stringStart = at + 1;
        do {
          at = Search.indexOf(text, at + 1, to, '"');
        } while (at < to && Escapes.isEscaped(text, stringStart, at));
        stringEnd = at;
      } else if (next == ':' && depth == 1) {
        bounds.add(stringStart);
        bounds.add(stringEnd);
      } else if (next == '{' || next == '[') {
        depth++;
      } else if (next == '}' || next == ']') {
        depth--;
      }
    }
    return bounds.size() / 2;
  }

  /** Those of the last object, which must be valid. */
  public List<String> names() {
    List<String> names = new ArrayList<>();
    for (int index = 0; index < bounds.size(); index += 2) {
      ByteBuilder name = new ByteBuilder(0);
      JsonScalars.decode(bytes, bounds.getInt(index), bounds.getInt(index + 1), name);
      names.add(name.toString());
    }
    return names;
  }

  /** The names in an input's first valid lines, in the order in which they are first seen. */
  public static List<String> inFirstRows(Head head, int start) {
    Set<String> names = new LinkedHashSet<>();
    MemberNames members = new MemberNames();
    JsonParser parser = new JsonParser(List.of());
    Records rows = Records.sample(head, start, new Cutter());
    for (int row = 0; row < rows.size; row++) {
      if (parser.parse(rows.bytes, rows.from[row], rows.to[row])) {
        members.find(rows.bytes, rows.from[row], rows.to[row]);
        names.addAll(members.names());
      }
    }
    return new ArrayList<>(names);
  }
}
