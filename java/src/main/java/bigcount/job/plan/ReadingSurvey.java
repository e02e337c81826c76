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
  private final List<Source> sources;
  private final Map<Integer, Head> heads;

  /** What was looked at, by the numbers of the inputs, so that no rule runs twice on it. */
  private final Map<Integer, Binding> bindings = new LinkedHashMap<>();

  /**
   * {@code heads} are those that are at hand, by the numbers of the inputs. No other stream is
   * looked at.
   */
  ReadingSurvey(Request request, List<Source> sources, Map<Integer, Head> heads) {
    this(request, sources, heads, false);
  }

  /** With {@code everyField}, the fields that nobody asked for get their types too. */
  ReadingSurvey(
      Request request, List<Source> sources, Map<Integer, Head> heads, boolean everyField) {
    this.request = request;
    this.sources = sources;
    this.heads = heads;
    List<InputStart> starts = new ArrayList<>();
    for (int input = 0; input < Math.min(sources.size(), JobSchema.SURVEYED_INPUTS); input++) {
      Source source = sources.get(input);
      if (everyField || FieldSurvey.needsToSee(request.readings().of(input), request.keys(input))) {
        Head head = head(input);
        if (head != null && !SavedCounts.areIn(head, request)) {
          starts.add(start(input, head));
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

  /** Null for a stream that is not open. */
  Head head(int input) {
    Source source = sources.get(input);
    return source.isStream() || heads.containsKey(input) ? heads.get(input) : headOf(source);
  }

  InputStart start(int input, Head head) {
    return request.start(input, sources.size(), sources.get(input).name(), head);
  }

  Binding binding(int input, Head head) {
    Binding known = bindings.remove(input);
    return known != null
        ? known
        : Binding.of(start(input, head), request.keys(input), schema.table());
  }

  Layout layout(int input, Head head) {
    return binding(input, head).layout(schema);
  }
}
