package bigcount.command.gen;

import bigcount.base.ByteBuilder;

/** One run of records of one kind. */
interface Shape {

  void addRecord(ByteBuilder out);

  /** Adds records until there are that many or the builder has that size; returns how many. */
  default int addRecords(ByteBuilder out, int records, int size) {
    int added = 0;
    for (; added < records && out.size() < size; added++) {
      addRecord(out);
    }
    return added;
  }

  /** Adds what comes after the last record. */
  default void end(ByteBuilder out) {}
}
