/**
 * The exchange, which brings rows together by way of the disk.
 *
 * <p>Writers spread rows over partitions, by their keys' hashes, by ranges of keys, or by their
 * positions in the input ({@code Partitioner}). Counted rows are combined on the way; those of a
 * {@link RowWriter} stay as they are. {@link Exchange} then gives one partition at a time to an
 * operator on each thread, and cuts again any that the operator has no room for. {@link
 * SortedSpill} puts both halves together for rows that need only be sorted.
 */
package bigcount.engine.exchange;
