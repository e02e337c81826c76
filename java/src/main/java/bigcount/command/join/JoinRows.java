package bigcount.command.join;

import bigcount.base.KeySink;
import bigcount.base.Totals;
import bigcount.command.Command;
import bigcount.engine.join.DiskJoin;
import bigcount.engine.join.JoinSink;
import bigcount.engine.join.RowRule;
import bigcount.engine.join.SmallSide;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.WorkerContext;
import bigcount.format.Layout;
import bigcount.io.source.Source;
import bigcount.print.Destination;
import bigcount.print.records.Preambles;
import bigcount.print.records.RecordOutput;
import bigcount.query.Join;
import bigcount.query.Query;
import java.util.List;
import java.util.function.Supplier;

/**
 * join, and common, diff and uniq with --rows: the records of A that a rule chooses or extends, in
 * their order.
 *
 * @param take for a join that has yet to see its inputs, the fields of B that the user asked for,
 *     or none for all but its key; else null
 */
public record JoinRows(RowRule rule, boolean numeric, List<String> take, Destination destination)
    implements Command {
  @Override
  public Query query() {
    return Query.of(Query.Rows.MATCHED_RECORDS).joining(rule.join());
  }

  @Override
  public Command settle(Supplier<Sides> sides) {
    if (take == null) {
      return this;
    }
    RowRule adding = new RowRule(rule.kind(), 0, new JoinColumns(sides.get()).cells(take));
    return new JoinRows(adding, numeric, null, destination);
  }

  @Override
  public List<String> otherFields(int input) {
    return rule.addsCells()
        ? rule.cells().fieldsOf(input)
        : input == 1 && take != null ? take : List.of();
  }

  /** The inputs whose records are written, which come first. */
  private List<Source> ofA(List<Source> all) {
    return all.stream().filter(input -> rule.join() == Join.ALL || input.given() == 0).toList();
  }

  @Override
  public void check(List<Source> inputs) {
    RecordOutput.check(destination, ofA(inputs));
  }

  @Override
  public KeySink sink(WorkerContext context) {
    return new JoinSink(rule, numeric, context);
  }

  @Override
  public SmallSide smallSide(long memory, long seed) {
    return new SmallSide(rule, numeric, memory, seed);
  }

  @Override
  public Result answer(MergeInput input, List<Layout> all) {
    List<Source> sources = ofA(input.inputs().sources());
    List<Layout> layouts = all.subList(0, sources.size());
    Preambles.refuseOtherColumns(sources, layouts);
    byte[] top = Preambles.join(layouts, rule.addedHeader());
    RecordOutput target =
        new RecordOutput(destination, sources, layouts, input.merge().resources(), top);
    Totals read = input.inputs().leftTotals();
    long bodyBytes = read.bytes;
    for (Layout layout : layouts) {
      bodyBytes -= layout.bodyStart();
    }
    DiskJoin join = new DiskJoin(input, sources, rule, () -> new Recutter(layouts));
    target.commit(read, rule, join.write(target.pieces, bodyBytes), input.totals());
    return Result.DONE;
  }
}
