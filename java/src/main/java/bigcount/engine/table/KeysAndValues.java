package bigcount.engine.table;

/** Keys and, unless null, a value that moves with each. */
record KeysAndValues(long[] keys, long[] values) {
  void copyTo(KeysAndValues target, int from, int to) {
    System.arraycopy(keys, from, target.keys, from, to - from);
    if (values != null) {
      System.arraycopy(values, from, target.values, from, to - from);
    }
  }
}
