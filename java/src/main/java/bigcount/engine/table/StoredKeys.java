package bigcount.engine.table;

/** Keys that lie in one padded array, each known by a number: its entry. */
public interface StoredKeys {
  byte[] arena();

  int keyStart(int entry);

  int keyLength(int entry);
}
