package bigcount.format.json;

import java.util.List;

/** Finds some members in single lines of JSON, for readers of other formats. For one thread. */
public final class JsonMembers {
  private final JsonParser parser;
  private byte[] line;

  public JsonMembers(List<String> names) {
    parser = new JsonParser(names);
  }

  /** Returns whether the line is one object. A newline must follow it. */
  public boolean read(byte[] bytes, int from, int to) {
    line = bytes;
    return parser.parse(bytes, from, to);
  }

  public boolean isString(int name) {
    return from(name) != JsonParser.ABSENT && line[from(name)] == '"';
  }

  /** Where a member's value starts, with any quote. */
  public int from(int name) {
    return parser.bounds[2 * name];
  }

  public int to(int name) {
    return parser.bounds[2 * name + 1];
  }
}
