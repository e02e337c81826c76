package bigcount.command.join;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.Slices;
import bigcount.engine.join.JoinCells;
import bigcount.format.Records;
import bigcount.format.json.JsonParser;
import bigcount.format.table.Dialect;
import bigcount.print.records.CellWriter;
import bigcount.print.records.TakenFields;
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
  private static final String ADVICE = "name those to add with --take";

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
    return Ascii.text(CellWriter.appendNames(dialect, names, out).toArray());
  }

  @Override
  public Taker addSteps(StepChain chain, boolean readsB) {
    if (readsB) {
      TakenFields taken = new TakenFields(fields, names, dialect, chain);
      if (nextColumn != null) {
        Slices next = chain.value(chain.layout.column(nextColumn));
        chain.add(records -> refuseWiderRows(records, next));
      }
      if (members != null) {
        JsonParser parser = new JsonParser(List.of());
        chain.add(records -> refuseOtherMembers(records, parser, taken));
      }
      return taken;
    }
    for (String name : namesOfA) {
      Slices own = chain.value(chain.layout.column(quoted(name)));
      chain.add(records -> refuseOwnMember(records, name, own));
    }
    return null;
  }

  private static void refuseWiderRows(Records records, Slices next) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE && !next.isEmpty(row)) {
        records.refuse(row, "has more fields than the first rows", ADVICE);
      }
    }
  }

  private void refuseOtherMembers(Records records, JsonParser parser, TakenFields taken) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] == Batch.NONE) {
        continue;
      }
      int to = records.recordStart[row + 1] - 1;
      int from = Records.skipFileStart(records.bytes, records.recordStart[row], to);
      parser.parse(records.bytes, from, to);
      // The key's members are not taken, but a record that lacks them is not joined.
      int known = members.size() - taken.lacking(row);
      if (parser.memberCount <= known) {
        continue;
      }
      for (String name : parser.namesIn(records.bytes, from, to, true)) {
        if (!members.contains(name)) {
          records.refuse(row, "has a member " + name + ", unlike the first rows", ADVICE);
        }
      }
    }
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
