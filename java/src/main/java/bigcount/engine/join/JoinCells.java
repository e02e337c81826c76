package bigcount.engine.join;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.query.StepChain;
import java.util.List;

/** What a join adds to A's records. To the join itself, the cells of a record of B are bytes. */
public interface JoinCells {
  /** Spells the cells of the rows that one reader of B hands on. */
  interface Taker {
    /** The builder holds until the next call. */
    ByteBuilder of(Batch batch, int row);
  }

  /** Puts cells into records of A, on one thread. */
  interface Splicer {
    /** Goes to a record, with its line end. */
    void moveTo(byte[] block, int start, int end);

    /** Appends the record with these cells. */
    void append(byte[] cells, int from, int to, ByteBuilder out);

    void appendUnmatched(ByteBuilder out);
  }

  /** What follows A's header, with a byte in each char. */
  String header();

  /** The fields that are read from an input beside its key, which for A are only watched. */
  List<String> fieldsOf(int input);

  /**
   * Asks a reader of B for the fields. A reader of A only stops at a record that the cells do not
   * suit, and gets null.
   */
  Taker addSteps(StepChain chain, boolean readsB);

  Splicer newSplicer();
}
