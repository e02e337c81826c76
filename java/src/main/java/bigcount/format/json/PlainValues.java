package bigcount.format.json;

import bigcount.base.ByteBuilder;
import bigcount.base.JsonScalars;
import bigcount.base.Search;
import bigcount.format.Records;
import bigcount.format.ValueWalker;

/**
 * Walks a line that is known to be one valid object, and hands on each plain value with its path.
 */
public final class PlainValues implements ValueWalker {

  private final Reader reader;
  private final ByteBuilder path = new ByteBuilder(0);
  private ByteBuilder block;
  private byte[] bytes;

  public PlainValues(Reader reader) {
    this.reader = reader;
  }

  @Override
  public void walk(Records records, int row) {
    block = records.block;
    bytes = block.array();
    path.resize(0);
    value(Search.indexOf(bytes, records.from[row], records.to[row], '{'));
    records.use(block);
  }

  /** Returns where the value ends. */
  private int value(int start) {
    if (bytes[start] == '{' || bytes[start] == '[') {
      return container(start);
    }
    if (bytes[start] != '"') {
      int end = JsonScalars.bareEnd(bytes, start);
      reader.read(path, start, bytes[start] == 'n' || bytes[start] == 'N' ? start : end);
      return end;
    }
    int end = JsonScalars.stringEnd(bytes, start + 1);
    if (Search.indexOf(bytes, start, end, '\\') == end) {
      reader.read(path, start + 1, end);
    } else {
      int decoded = block.size();
      JsonScalars.decode(bytes, start + 1, end, block);
      reader.read(path, decoded, block.size());
    }
    return end + 1;
  }

  private int container(int open) {
    int parent = path.size();
    int at = skipMarks(open + 1);
    for (int item = 0; bytes[at] != '}' && bytes[at] != ']'; item++) {
      if (bytes[open] == '{') {
        int end = JsonScalars.stringEnd(bytes, at + 1);
        JsonScalars.decode(bytes, at + 1, end, path.add('.'));
        at = skipMarks(end + 1);
      } else {
        path.add('.').addInteger(item);
      }
      at = skipMarks(value(at));
      path.resize(parent);
    }
    return at + 1;
  }

  /** The line is valid, so its commas and colons say nothing new. */
  private int skipMarks(int from) {
    int at = from;
    while (bytes[at] <= ' ' || bytes[at] == ',' || bytes[at] == ':') {
      at++;
    }
    return at;
  }
}
