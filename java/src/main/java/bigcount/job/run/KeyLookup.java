package bigcount.job.run;

import bigcount.base.ByteBuilder;
import bigcount.base.Scratch;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.command.member.Member;
import bigcount.engine.index.MemberFilter;
import bigcount.engine.rows.RecordOutput;
import bigcount.format.Layout;
import bigcount.io.output.Output;
import bigcount.io.source.Source;
import bigcount.job.plan.Request;
import bigcount.job.work.Status;
import bigcount.query.KeySpec;
import bigcount.query.scan.BlockReader;
import bigcount.query.scan.KeyReader;
import bigcount.value.key.KeyShape;
import java.util.List;

/**
 * member -k: looks up keys from the command line, with no plan, no worker and no temporary file.
 */
public final class KeyLookup {
  private static final long MEMORY = 64 * Sizes.MB;

  private KeyLookup() {}

  public static Status run(Request request, List<String> keys, Scratch scratch) {
    Member member = (Member) request.command();
    byte[] lines = new ByteBuilder(0).add(String.join("\n", keys)).add('\n').toArray();
    KeySpec spec = request.keys().forOtherInput(List.of(KeyShape.WHOLE_RECORD));

    ByteBuilder kept = new ByteBuilder(0);
    MemberFilter filter =
        new MemberFilter(
            member.index(), member.fingerprint(), member.invert(), MEMORY, kept::add, null);
    Layout plain = Layout.ofLines();
    new KeyReader(spec, plain, spec.shape(), filter, new Totals())
        .read(BlockReader.ofBytes(Source.named("-k"), lines, 0, lines.length));
    filter.finish();
    Output output = member.destination().open(List.of(), scratch);
    RecordOutput.printer(member.destination(), output).accept(kept.array(), 0, kept.size());
    output.commit();
    return kept.size() > 0 ? Status.DONE : Status.NOTHING_FOUND;
  }
}
