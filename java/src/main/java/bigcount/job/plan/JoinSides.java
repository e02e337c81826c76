package bigcount.job.plan;

import bigcount.command.Command;
import bigcount.format.Layout;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.query.KeySpec;
import bigcount.query.bind.Binding;
import bigcount.schema.InputStart;
import bigcount.schema.JobSchema;
import bigcount.schema.Schema;
import java.util.List;
import java.util.Map;

/** The first records of the two inputs of a join, both of which must hold records. */
final class JoinSides implements Command.Sides {
  private final Request request;
  private final List<Source> sources;
  private final JobSchema schema;
  private final Head[] heads = new Head[2];

  private JoinSides(Request request, List<Source> sources, Map<Integer, Head> openStreams) {
    this.request = request;
    this.sources = sources;
    for (int input = 0; input < heads.length; input++) {
      Source source = sources.get(input);
      heads[input] = source.isStream() ? openStreams.get(input) : ReadingSurvey.headOf(source);
      if (SavedCounts.areIn(heads[input], request)) {
        throw SavedCounts.lacksRecords(source);
      }
    }
    schema = new ReadingSurvey(request, sources, openStreams).schema;
  }

  /** The request once its command has seen the inputs. Any stream must be among the open. */
  static Request settle(Request request, List<Source> sources, Map<Integer, Head> openStreams) {
    if (!request.joins()) {
      return request;
    }
    Command settled = request.command().settle(() -> new JoinSides(request, sources, openStreams));
    return request.with(settled, request.readings());
  }

  @Override
  public Schema schema(int input) {
    return bind(input, List.of()).schema();
  }

  @Override
  public List<String> keysOfB() {
    return request.keys(1).shape().keys();
  }

  @Override
  public Layout layout(int input, List<String> fields) {
    return bind(input, fields).layout(schema);
  }

  private Binding bind(int input, List<String> fields) {
    KeySpec spec = Request.withTexts(request.keys(input), fields);
    InputStart start = request.start(input, heads.length, sources.get(input).name(), heads[input]);
    return Binding.of(start, spec, schema.table());
  }
}
