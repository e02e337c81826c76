package bigcount.job;

import bigcount.base.ByteBuilder;
import bigcount.base.Scratch;
import bigcount.base.Sizes;
import bigcount.base.Totals;
import bigcount.index.MemberFilter;
import bigcount.input.BlockReader;
import bigcount.input.Dialect;
import bigcount.input.KeyOrigin;
import bigcount.input.KeyReader;
import bigcount.input.KeySpec;
import bigcount.input.Layout;
import bigcount.input.Source;
import bigcount.output.Output;
import bigcount.query.Member;
import java.io.ByteArrayInputStream;
import java.util.List;

/**
 * member -k: looks up keys from the command line, with no plan, no worker and no temporary file.
 */
public final class KeyLookup {
  private static final long MEMORY = 64 * Sizes.MB;

  private KeyLookup() {}

  public static Status run(Request request, Member member, List<String> keys, Scratch scratch) {
    byte[] lines = new ByteBuilder(0).add(String.join("\n", keys)).add('\n').toArray();
    KeySpec spec =
        new KeySpec(
            new KeySpec.Selection(
                KeySpec.Syntax.UNSTATED, KeySpec.NO_DELIMITER, List.of(), false, null),
            new KeySpec.Filters(List.of(), List.of(), null),
            request.keys().shape(),
            request.keys().tolerance());
    Layout layout = new Layout(Dialect.LINES, KeySpec.NO_DELIMITER, new int[0], 0, 0, new byte[0]);
    BlockReader.Origin origin =
        new BlockReader.Origin(new Source("-k", null, Source.Kind.STREAM, 0, 0, 0), -1, 1);
    ByteBuilder kept = new ByteBuilder(0);
    MemberFilter filter = new MemberFilter(member.index(), member.invert(), MEMORY, kept::add);
    new KeyReader(spec, layout, KeyOrigin.PLAIN, filter, new Totals())
        .read(
            new BlockReader(new ByteArrayInputStream(lines), origin, BlockReader.LONGEST_RECORD),
            length -> {});
    filter.finish();
    Output output = member.destination().open(scratch);
    member.printer(output).accept(kept.array(), 0, kept.size());
    output.commit();
    return kept.size() > 0 ? Status.DONE : Status.NOTHING_FOUND;
  }
}
