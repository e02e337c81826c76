package bigcount.format.json;

import static bigcount.base.JsonScalars.INVALID;

import bigcount.base.ByteBuilder;
import bigcount.base.JsonScalars;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Checks that a line is one JSON object, and finds the values of some dotted names in it. Where
 * several members fit a name, the last wins.
 */
public final class JsonParser {
  /** Takes each value of a line, with any quotes. The path has a dot before each of its steps. */
  interface Visitor {
    void visit(ByteBuilder path, int depth, int from, int to);
  }

  static final int DEEPEST = 1000;
  static final int ABSENT = -1;

  /** Longer lines are read all the same, but their shapes are not worth keeping. */
  private static final int MOST_SCALARS = 2048;

  /** For name i, entries 2i and 2i + 1 are where its value starts and ends, with any quotes. */
  final int[] bounds;

  /** Likewise for each string (inside its quotes), number and literal among the line's values. */
  final int[] scalars = new int[2 * MOST_SCALARS];

  /** Those of them that are members of the line's own object. */
  final boolean[] isOwn = new boolean[MOST_SCALARS];

  int scalarCount;
  boolean tooDeep;
  private boolean repeatsName;

  /** How many members the last object has, without those of the objects inside it. */
  public int memberCount;

  /** The names, and the path to the value being read, with a dot before each step. */
  private final byte[][] names;

  private final ByteBuilder path = new ByteBuilder(64);
  private byte[] bytes;

  /** Null unless every value is wanted. */
  Visitor visitor;

  public JsonParser(List<String> wanted) {
    names = new byte[wanted.size()][];
    for (int index = 0; index < names.length; index++) {
      names[index] = ("." + wanted.get(index)).getBytes(StandardCharsets.UTF_8);
    }
    bounds = new int[2 * names.length];
  }

  /** The names of a valid line's own members, or else the dotted names of all its plain values. */
  public List<String> namesIn(byte[] line, int from, int to, boolean ownMembers) {
    List<String> found = new ArrayList<>();
    visitor =
        (steps, depth, start, end) -> {
          if (ownMembers ? depth == 1 : !isNested(start)) {
            found.add(steps.toString().substring(1));
          }
        };
    boolean valid = parse(line, from, to);
    visitor = null;
    return valid ? found : List.of();
  }

  /** Returns whether the line is one object. A newline must follow it. */
  public boolean parse(byte[] line, int from, int to) {
    bytes = line;
    scalarCount = 0;
    memberCount = 0;
    tooDeep = false;
    repeatsName = false;
    path.resize(0);
    Arrays.fill(bounds, ABSENT);
    int start = skipBlanks(from);
    int end =
        bytes[start] == '{' ? container(start, 1, names.length > 0 || visitor != null) : INVALID;
    return end != INVALID && skipBlanks(end) >= to;
  }

  /** Where the value of a name starts in the last line, with any quote; or {@link #ABSENT}. */
  public int from(int name) {
    return bounds[2 * name];
  }

  public int to(int name) {
    return bounds[2 * name + 1];
  }

  boolean isNested(int value) {
    return bytes[value] == '{' || bytes[value] == '[';
  }

  /** Whether all scalars of the last line are listed, and no wanted name came twice in it. */
  boolean isPlain() {
    return scalarCount <= MOST_SCALARS && !repeatsName;
  }

  /** Reads an object or an array; {@code onPath} if a wanted value may lie in it. */
  private int container(int open, int depth, boolean onPath) {
    if (depth > DEEPEST) {
      tooDeep = true;
      return INVALID;
    }
    boolean object = bytes[open] == '{';
    int closer = object ? '}' : ']';
    int parent = path.size();
    int at = skipBlanks(open + 1);
    if (bytes[at] == closer) {
      return at + 1;
    }
    for (int item = 0; ; item++) {
      if (object) {
        at = memberName(at, onPath);
      } else if (onPath) {
        path.add('.').addInteger(item);
      }
      at = at == INVALID ? INVALID : value(at, depth, onPath && leadsToName());
      if (at == INVALID) {
        return INVALID;
      }
      path.resize(parent);
      at = skipBlanks(at);
      if (bytes[at] != ',') {
        return bytes[at] == closer ? at + 1 : INVALID;
      }
      at = skipBlanks(at + 1);
    }
  }

  /** Returns where the member's value starts. */
  private int memberName(int quote, boolean onPath) {
    int end = bytes[quote] == '"' ? JsonScalars.stringEnd(bytes, quote + 1) : INVALID;
    if (end == INVALID) {
      return INVALID;
    }
    if (onPath) {
      JsonScalars.decode(bytes, quote + 1, end, path.add('.'));
    }
    int colon = skipBlanks(end + 1);
    return bytes[colon] == ':' ? skipBlanks(colon + 1) : INVALID;
  }

  private int value(int start, int depth, boolean onPath) {
    int end = isNested(start) ? container(start, depth + 1, onPath) : scalar(start, depth);
    memberCount += depth == 1 ? 1 : 0;
    if (visitor != null && end != INVALID) {
      visitor.visit(path, depth, start, end);
    }
    for (int index = 0; onPath && index < names.length; index++) {
      if (names[index].length == path.size() && startsWithPath(names[index])) {
        repeatsName |= bounds[2 * index] != ABSENT;
        bounds[2 * index] = start;
        bounds[2 * index + 1] = end;
      }
    }
    return end;
  }

  private int scalar(int start, int depth) {
    int quotes = bytes[start] == '"' ? 1 : 0;
    int end =
        quotes > 0 ? JsonScalars.stringEnd(bytes, start + 1) : JsonScalars.bareEnd(bytes, start);
    if (scalarCount < MOST_SCALARS) {
      scalars[2 * scalarCount] = start + quotes;
      scalars[2 * scalarCount + 1] = end;
      isOwn[scalarCount] = depth == 1;
    }
    scalarCount++;
    return end == INVALID ? INVALID : end + quotes;
  }

  private boolean leadsToName() {
    int size = path.size();
    for (byte[] name : names) {
      if ((name.length == size || name.length > size && name[size] == '.')
          && startsWithPath(name)) {
        return true;
      }
    }
    return visitor != null;
  }

  private boolean startsWithPath(byte[] name) {
    return Arrays.equals(name, 0, path.size(), path.array(), 0, path.size());
  }

  private int skipBlanks(int from) {
    int at = from;
    while (bytes[at] <= ' ' && (bytes[at] == ' ' || bytes[at] == '\t' || bytes[at] == '\r')) {
      at++;
    }
    return at;
  }
}
