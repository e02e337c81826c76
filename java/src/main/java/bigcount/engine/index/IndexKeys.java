package bigcount.engine.index;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.KeyForm;
import bigcount.base.NumberForm;
import bigcount.value.address.AddressParser;
import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;

/** Turns keys into the numbers that indexes hold, on one thread. */
public final class IndexKeys {
  /** Stored Bloom filters and the names of shards depend on this: it must never change. */
  private static final Hasher64 STABLE_HASH = Hashing.komihash5_0();

  private final ByteBuilder spelling = new ByteBuilder(0);

  /** What builds an index and what asks it must agree on this. */
  public static KeyForm form(boolean hashed, NumberForm numbers, boolean everyRecord) {
    return new KeyForm(numbers, !hashed, KeyForm.Fields.JOINED, everyRecord);
  }

  /** The hash of the key as it is printed. */
  public long hash(Batch batch, int row) {
    if (batch.kind[row] == Batch.TEXT) {
      return STABLE_HASH.hashBytesToLong(batch.bytes, batch.from[row], batch.length(row));
    }
    batch.appendKey(row, spelling.clear());
    return STABLE_HASH.hashBytesToLong(spelling.array(), 0, spelling.size());
  }

  /** Makes every key an integer: its hash. */
  public void toHashes(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      if (batch.kind[row] != Batch.NONE) {
        batch.number[row] = hash(batch, row);
        batch.kind[row] = Batch.INTEGER;
      }
    }
  }

  /** The 32 bits of an IPv4 address, which may be written as IPv6; -1 for any other text. */
  static long address(byte[] bytes, int from, int to) {
    long dotted = AddressParser.dotted(bytes, from, to, false);
    return dotted >= 0 ? dotted : AddressParser.mapped(bytes, from, to);
  }

  /**
   * Makes each text key that is an IPv4 address that address. A number with a leading zero makes
   * none, since some programs read it as octal.
   */
  static void toAddresses(Batch batch) {
    for (int row = 0; row < batch.size; row++) {
      boolean text = batch.kind[row] == Batch.TEXT;
      long address = text ? address(batch.bytes, batch.from[row], batch.to[row]) : -1;
      if (address >= 0) {
        batch.number[row] = address;
        batch.kind[row] = Batch.ADDRESS;
      }
    }
  }
}
