package bigcount.job.plan;

import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.schema.Explanation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * --explain: decides the reading as a run would, and reads no more than the start of each input.
 */
public final class Explainer {
  private Explainer() {}

  public static String explain(Request request, List<String> operands) {
    List<Source> sources = Operands.inspectFiles(Operands.expand(operands, request), request);
    // A run looks ahead only at its first stream, unless it stores them all to read them twice.
    boolean storesStreams = request.query().rereadsInput();
    Map<Integer, Head> streams = new HashMap<>();
    for (int input = 0; input < sources.size(); input++) {
      if (sources.get(input).isStream() && (streams.isEmpty() || storesStreams)) {
        streams.put(input, ReadingSurvey.headOf(sources.get(input)));
      }
    }
    ReadingSurvey survey = new ReadingSurvey(request, sources, streams, true);
    Explanation explanation = new Explanation(!request.readings().own().isEmpty());
    for (int input = 0; input < sources.size(); input++) {
      Source source = sources.get(input);
      Head head = streams.containsKey(input) ? streams.get(input) : ReadingSurvey.headOf(source);
      if (SavedCounts.areIn(head, request)) {
        explanation.addSavedCounts(source.name());
      } else {
        survey.binding(input, head).explain(survey.schema, explanation);
      }
    }
    return explanation.toString();
  }
}
