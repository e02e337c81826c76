package bigcount.job.plan;

import bigcount.format.Layout;
import bigcount.io.source.Content;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.query.bind.Binding;
import bigcount.query.bind.FieldSurvey;
import bigcount.schema.InputStart;
import bigcount.schema.JobSchema;
import bigcount.schema.JobTable;
import bigcount.value.key.KeyShape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Looks at the start of a job's first inputs, and has its reading decided. */
final class ReadingSurvey {

  final JobSchema schema;

  /** What the count files that have been looked at remember. */
  final SavedReadings saved = new SavedReadings();

  private final Request request;
  private final int inputCount;

  /** What was looked at, by the numbers of the inputs, so that no rule runs twice on it. */
  private final Map<Integer, Binding> bindings = new LinkedHashMap<>();

  /** {@code openStreams} has the heads of the streams that may be looked at, by their numbers. */
  ReadingSurvey(Request request, List<Source> sources, Map<Integer, Head> openStreams) {
    this(request, sources, openStreams, false);
  }

  /** With {@code everyField}, the fields that nobody asked for get their types too. */
  ReadingSurvey(
      Request request, List<Source> sources, Map<Integer, Head> openStreams, boolean everyField) {
    this.request = request;
    inputCount = sources.size();
    List<InputStart> starts = new ArrayList<>();
    for (int input = 0; input < Math.min(inputCount, JobSchema.SURVEYED_INPUTS); input++) {
      Source source = sources.get(input);
      if (everyField || FieldSurvey.needsToSee(request.readings().of(input), request.keys(input))) {
        Head head = source.isStream() ? openStreams.get(input) : headOf(source);
        if (head != null && !SavedCounts.areIn(head, request)) {
          starts.add(request.start(input, inputCount, source.name(), head));
        } else if (head != null && source.isPlain()) {
          remember(SavedCounts.open(source));
        }
      }
    }
    JobTable table = JobTable.of(starts);
    for (InputStart start : starts) {
      bindings.put(
          start.place.number(), Binding.of(start, request.keys(start.place.number()), table));
    }
    boolean ordersKeys =
        everyField || request.query().readsFields() || request.query().sortsRecords();
    schema =
        saved.settle(
            new FieldSurvey(ordersKeys, everyField).of(new ArrayList<>(bindings.values()), table));
  }

  /** Returns the shape of the counts. */
  KeyShape remember(SavedCounts counts) {
    saved.add(SavedReadings.storedIn(counts.file()));
    return counts.shape();
  }

  static Head headOf(Source source) {
    if (source.isPlain()) {
      return source.rawHead();
    }
    try (Content content = source.open()) {
      return content.head();
    }
  }

  Binding binding(int input, String name, Head head) {
    return bindings.containsKey(input)
        ? bindings.remove(input)
        : Binding.of(
            request.start(input, inputCount, name, head), request.keys(input), schema.table());
  }

  Layout layout(int input, String name, Head head) {
    return binding(input, name, head).layout(schema);
  }
}
