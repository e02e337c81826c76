package bigcount.query.step;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.JsonScalars;
import bigcount.base.Search;
import bigcount.format.Records;

/** The items of a JSON array, or of a list with commas. Nulls and empty places are no items. */
final class EachItem extends ItemStep {
  private static final int INVALID = JsonScalars.INVALID;

  private boolean json;

  EachItem(StepInput input) {
    super(input);
  }

  @Override
  public void start(Records records, int row) {
    super.start(records, row);
    byte[] bytes = records.bytes;
    at = skipSpace(bytes, at);
    end = records.trimEnd(at, end);
    json = end - at >= 2 && bytes[at] == '[' && bytes[end - 1] == ']';
    if (json) {
      at++;
      end--;
      if (!isArray(bytes)) {
        records.reject(row, at - 1, end + 1, "is in brackets, but is no JSON array", null);
        at = end;
      }
    } else if (end - at == 1 && bytes[at] == '-') {
      at = end;
    } else if (end - at > 2 && bytes[at] == '{' && bytes[at + 1] == '"') {
      records.reject(row, at, end, "is a JSON object, not an array or a list", null);
      at = end;
    }
  }

  private boolean isArray(byte[] bytes) {
    for (int place = skipSpace(bytes, at); place < end; ) {
      int valueEnd = valueEnd(bytes, place);
      place = valueEnd == INVALID ? INVALID : skipSpace(bytes, valueEnd);
      if (place == end) {
        return true;
      }
      if (place == INVALID || bytes[place] != ',' || skipSpace(bytes, place + 1) == end) {
        return false;
      }
      place = skipSpace(bytes, place + 1);
    }
    return true;
  }

  @Override
  public boolean next(ByteBuilder block) {
    byte[] bytes = block.array();
    while (at < end) {
      itemFrom = skipSpace(bytes, at);
      int stop = json && itemFrom < end ? valueEnd(bytes, itemFrom) : itemFrom;
      int comma = Search.indexOf(bytes, stop, end, ',');
      itemTo = json ? stop : Ascii.trimEnd(bytes, itemFrom, comma);
      at = comma + 1;
      if (itemFrom < itemTo && !(json && (bytes[itemFrom] | 0x20) == 'n')) {
        if (json && bytes[itemFrom] == '"') {
          int start = block.size();
          JsonScalars.decode(bytes, itemFrom + 1, itemTo - 1, block);
          itemFrom = start;
          itemTo = block.size();
        }
        return true;
      }
    }
    return false;
  }

  /** An object or an array within the array is one item, as it is written. */
  private int valueEnd(byte[] bytes, int from) {
    int depth = 0;
    int place = from;
    do {
      int value = bytes[place];
      depth += value == '[' || value == '{' ? 1 : value == ']' || value == '}' ? -1 : 0;
      if (value == '"') {
        place = stringEnd(bytes, place);
      } else {
        place = depth == 0 && place == from ? JsonScalars.bareEnd(bytes, place) : place + 1;
      }
    } while (depth > 0 && place != INVALID && place < end);
    return depth == 0 && place <= end ? place : INVALID;
  }

  /** JsonScalars checks the escapes, but reads on until a quote, so that is looked for first. */
  private int stringEnd(byte[] bytes, int opening) {
    int place = opening + 1;
    while (place < end && bytes[place] != '"') {
      place += bytes[place] == '\\' ? 2 : 1;
    }
    return place < end && JsonScalars.stringEnd(bytes, opening + 1) == place ? place + 1 : INVALID;
  }

  private int skipSpace(byte[] bytes, int from) {
    int place = from;
    while (place < end && bytes[place] >= 0 && bytes[place] <= ' ') {
      place++;
    }
    return place;
  }
}
