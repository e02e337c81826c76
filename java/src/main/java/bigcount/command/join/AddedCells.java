package bigcount.command.join;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Slices;
import bigcount.engine.join.JoinCells;
import bigcount.format.Records;
import bigcount.format.table.Dialect;
import bigcount.query.StepChain;
import java.util.ArrayList;
import java.util.List;

/**
 * What a join adds to A's records. The first rows of both inputs decide it, so the readers watch
 * for a later record that it does not suit.
 *
 * @param fields B's, as they would be typed
 * @param names what the output calls each of them
 * @param dialect of A's cells; null if A is JSON
 * @param width how many cells A's records must have in front of B's; 0 for any number
 * @param oneColumn whether a record of A is one cell, even if it holds separators
 * @param headerGap how many cells A's header lacks in front of B's names
 * @param namesOfA the names that no record of A may turn out to have
 * @param nextColumn the column of B behind the last that is taken, if one there would be lost
 *     unnoticed; else null
 * @param members all that B's objects may have, if any other would be lost unnoticed; else null
 */
public record AddedCells(
    List<String> fields,
    List<String> names,
    Dialect dialect,
    int width,
    boolean oneColumn,
    int headerGap,
    List<String> namesOfA,
    String nextColumn,
    List<String> members)
    implements JoinCells {
  /** A name as a field, whatever it holds. */
  static String quoted(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  boolean isJson() {
    return dialect == null;
  }

  @Override
  public List<String> fieldsOf(int input) {
    List<String> read = new ArrayList<>(input == 0 ? List.of() : fields);
    if (input == 1 && nextColumn != null) {
      read.add(nextColumn);
    }
    for (String name : input == 0 ? namesOfA : List.<String>of()) {
      read.add(quoted(name));
    }
    return read;
  }

  @Override
  public String header() {
    if (isJson()) {
      return "";
    }
    ByteBuilder out = new ByteBuilder(0);
    CellWriter.startCells(dialect, headerGap, out);
    for (String name : names) {
      ByteBuilder text = new ByteBuilder(0).add(name);
      new CellWriter(dialect, true, true).append(text.array(), 0, text.size(), out);
    }
    return Ascii.text(out.toArray());
  }

  @Override
  public Taker addSteps(StepChain chain, boolean readsB) {
    if (readsB) {
      return new TakenFields(this, chain);
    }
    for (String name : namesOfA) {
      Slices own = chain.value(chain.layout.column(quoted(name)));
      chain.add(records -> refuseOwnMember(records, name, own));
    }
    return null;
  }

  private static void refuseOwnMember(Records records, String name, Slices own) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE && own.isNamed(row)) {
        String advice = "move such a record to the top of A, and B's is called " + name + "_b";
        records.refuse(row, "has a member " + name + ", unlike the first rows", advice);
      }
    }
  }

  @Override
  public Splicer newSplicer() {
    return new JoinedRecords(this);
  }
}
