package bigcount.engine.table;

import bigcount.base.ByteBuilder;
import bigcount.base.Slices;
import bigcount.base.Words;
import java.util.Arrays;

/** One pick of a {@link StateShape} for each entry of a {@link TextTable}. */
final class EntryPicks {
  private static final int NONE = 0;

  /** Before its bytes, a string has its length and the room that it may grow into. */
  private static final int HEADER = Long.BYTES;

  /** The sign of a comparison that makes an offer win. */
  private final int winning;

  private final ByteBuilder strings = new ByteBuilder(0);

  /** Where the bytes of each entry's string start. */
  private int[] places = new int[0];

  EntryPicks(boolean greatest) {
    winning = greatest ? 1 : -1;
  }

  void reset(int arenaBytes) {
    int count = (arenaBytes >> EntryColumns.PLACE_SHIFT) + 2;
    places = places.length < count ? new int[count] : places;
    Arrays.fill(places, 0, count, NONE);
    strings.resize(0);
  }

  int bytes() {
    return strings.size();
  }

  /** Offers each row's string to the entry in which the row was counted. Empty ones are none. */
  void offer(int[] entries, int rows, byte[] bytes, Slices offers) {
    for (int row = 0; row < rows; row++) {
      int length = offers.to[row] - offers.from[row];
      if (entries[row] != TextTable.NO_ENTRY && length > 0) {
        int index = entries[row] >> EntryColumns.PLACE_SHIFT;
        int place = places[index];
        if (place == NONE
            || winning
                    * KeyPrefix.compare(
                        bytes, offers.from[row], length, strings.array(), place, length(place))
                > 0) {
          keep(index, bytes, offers.from[row], length);
        }
      }
    }
  }

  private int length(int place) {
    return (int) Words.get(strings.array(), place - HEADER);
  }

  private void keep(int index, byte[] bytes, int from, int length) {
    int room =
        places[index] == NONE
            ? 0
            : (int) (Words.get(strings.array(), places[index] - HEADER) >>> 32);
    if (length > room) {
      room = Math.max(length, 2 * room);
      strings.reserve(HEADER + room);
      places[index] = strings.size() + HEADER;
      strings.resize(places[index] + room);
    }
    Words.put(strings.array(), places[index] - HEADER, (long) room << 32 | length);
    System.arraycopy(bytes, from, strings.array(), places[index], length);
  }

  void append(int entry, ByteBuilder row) {
    int place = places[entry >> EntryColumns.PLACE_SHIFT];
    GroupState.appendPick(
        strings.array(), place, place == NONE ? place : place + length(place), row);
  }
}
