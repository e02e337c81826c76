package bigcount.job.plan;

import bigcount.command.Command;
import bigcount.format.Layout;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.query.KeySpec;
import bigcount.query.bind.Binding;
import bigcount.schema.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The first records of the two inputs of a join, both of which must hold records. */
record JoinSides(Request request, ReadingSurvey survey) implements Command.Sides {
  /** The request once its command has seen the inputs. Any stream must be among the open. */
  static Request settle(Request request, List<Source> sources, Map<Integer, Head> openStreams) {

    if (!request.joins()) {
      return request;
    }
    Command settled = request.command().settle(() -> of(request, sources, openStreams));
    return request.with(settled);
  }

  private static JoinSides of(
      Request request, List<Source> sources, Map<Integer, Head> openStreams) {
    Map<Integer, Head> heads = new HashMap<>(openStreams);
    for (int input = 0; input < sources.size(); input++) {
      if (!heads.containsKey(input)) {
        heads.put(input, sources.get(input).head());
      }
      if (SavedCounts.areIn(heads.get(input), request)) {
        throw SavedCounts.lacksRecords(sources.get(input));
      }
    }
    return new JoinSides(request, new ReadingSurvey(request, sources, heads));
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
    return bind(input, fields).layout(survey.schema);
  }

  private Binding bind(int input, List<String> fields) {
    KeySpec spec = Request.withTexts(request.keys(input), fields);
    return Binding.of(survey.start(input, survey.head(input)), spec, survey.schema.table());
  }
}
