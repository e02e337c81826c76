package bigcount.job.plan;

import bigcount.command.Command;
import bigcount.format.Layout;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.print.records.Preambles;
import bigcount.query.KeySpec;
import bigcount.query.bind.Binding;
import bigcount.schema.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The first records of the two sides of a join, both of which must hold records.
 *
 * @param models for each side, the number of its first input that is not empty
 */
record JoinSides(ReadingSurvey survey, int[] models) implements Command.Sides {

  /** Any stream must be among the open. */
  static JoinSides of(Request request, List<Source> sources, Map<Integer, Head> openStreams) {
    ReadingSurvey survey = new ReadingSurvey(request, sources, openStreams);
    int[] models = {-1, -1};
    List<Source> ofB = new ArrayList<>();
    List<Layout> layouts = new ArrayList<>();
    for (int input = sources.size() - 1; input >= 0; input--) {
      Head head = survey.head(input);
      int side = sources.get(input).given();
      if (SavedCounts.areIn(head, request)) {
        throw SavedCounts.lacksRecords(sources.get(input));
      }
      models[side] = head.size() > 0 || models[side] < 0 ? input : models[side];
      if (side == 1 && request.command().otherFields(1).isEmpty()) {
        ofB.add(sources.get(input));
        layouts.add(survey.layout(input, head));
      }
    }
    // With no fields named, B's are taken by their places.
    Preambles.refuseOtherColumns(ofB, layouts);
    return new JoinSides(survey, models);
  }

  @Override
  public Schema schema(int input) {
    return bind(input, List.of()).schema();
  }

  @Override
  public List<String> keysOfB() {
    return survey.request.keys(1).shape().keys();
  }

  @Override
  public Layout layout(int input, List<String> fields) {
    return bind(input, fields).layout(survey.schema);
  }

  private Binding bind(int input, List<String> fields) {
    KeySpec spec = survey.request.keys(input).probing(fields);
    return survey.bind(models[input], survey.head(models[input]), spec);
  }
}
