package bigcount.command.count;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.KeySink;
import bigcount.base.NumberForm;
import bigcount.command.Command;
import bigcount.engine.merge.MergeInput;
import bigcount.engine.table.Counter;
import bigcount.engine.table.WorkerContext;
import bigcount.engine.top.TopKeys;
import bigcount.format.Layout;
import bigcount.format.Preamble;
import bigcount.io.output.Output;
import bigcount.print.ChangeChart;
import bigcount.print.Destination;
import bigcount.print.Format;
import bigcount.print.KeyChart;
import bigcount.print.TableStyle;
import bigcount.print.UnsplitList;
import bigcount.query.Join;
import bigcount.query.Query;
import bigcount.value.key.KeyShape;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Answers a query for keys: count, top, mode, uniq, sort, common, diff and compare are presets. */
public record Counting(Query query, Destination destination) implements Command {
  @Override
  public KeySink sink(WorkerContext context) {
    return TopKeys.sink(query, context, keepsSpellings() ? NumberForm.WRITTEN : NumberForm.EXACT);
  }

  /** Sorted lines are the user's data, so numbers among them keep their spellings. */
  private boolean keepsSpellings() {
    return query.rows() == Query.Rows.REPEATS && destination.format() == Format.TSV;
  }

  @Override
  public long reduce(MergeInput input, Supplier<Counter> counters) {
    TopKeys.reduce(input, query, counters);
    return 0;
  }

  @Override
  public Result answer(MergeInput input, List<Layout> layouts) {
    Optional<TopKeys> found = TopKeys.of(input, query);
    if (found.isEmpty()) {
      return Result.ANOTHER_PASS;
    }
    TopKeys keys = found.get();
    UnsplitList.refuse(input, layouts, keys.highestCount());

    TableStyle style = destination.keyStyle(input.keys(), cells(input.keys()));
    Output output = destination.open(input);
    if (!destination.chart()) {
      ByteBuilder titles = titles(input, layouts, style);
      keys.print(style::newPrinter, titles.size() > 0 ? titles : style.header(), output);
      output.drain(titles);
    } else if (query.join() == Join.EITHER) {
      ChangeChart.draw(keys, style, output);
    } else {
      keys.read(new KeyChart(style, output));
    }
    output.commit();
    return Result.DONE;
  }

  private List<String> cells(KeyShape keys) {
    if (query.join() == Join.EITHER) {
      return List.of("change", "a", "b");
    }
    boolean weighed = query.rows() == Query.Rows.COUNTS || destination.format() == Format.UNIQ;
    return weighed ? List.of(TableStyle.weightName(keys)) : List.of();
  }

  /** The lines above sorted numbers, unless the user has called them a header. */
  private ByteBuilder titles(MergeInput input, List<Layout> layouts, TableStyle style) {
    ByteBuilder titles = new ByteBuilder(0);
    if (!keepsSpellings() || !input.keys().numeric()) {
      return titles;
    }
    for (Layout layout : layouts) {
      Preamble preamble = layout.preamble();
      if (preamble.lines() == 0 || preamble.hasHeader() || layout.isList() || layout.hasFields()) {
        continue;
      }
      for (String title : Ascii.withoutMark(Ascii.text(preamble.bytes())).split("\r?\n")) {
        int start = titles.size();
        style.newPrinter().endLine(titles.add(Ascii.bytes(title)), start);
      }
    }
    return titles;
  }
}
