package bigcount.job.plan;

import bigcount.format.Layout;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.query.KeySpec;
import bigcount.query.bind.Binding;
import bigcount.query.bind.FieldSurvey;
import bigcount.schema.InputStart;
import bigcount.schema.JobSchema;
import bigcount.schema.JobTable;
import bigcount.schema.Reading;
import bigcount.schema.Syntax;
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

  /** With the key that its logs call for. */
  final Request request;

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
  ReadingSurvey(Request asked, List<Source> sources, Map<Integer, Head> heads, boolean everyField) {
    this.sources = sources;
    this.heads = heads;
    Map<Integer, InputStart> starts = new LinkedHashMap<>();
    boolean hasRequests = false;
    boolean hasLevels = false;
    for (int input = 0; input < Math.min(sources.size(), JobSchema.SURVEYED_INPUTS); input++) {
      Source source = sources.get(input);
      Reading stated = asked.readings().of(source.given());
      boolean looks = everyField || FieldSurvey.needsToSee(stated, asked.keys(source.given()));
      Head head = looks ? head(input) : null;
      if (head != null && !SavedCounts.areIn(head, asked)) {
        InputStart start = asked.start(source, sources.size(), head);
        starts.put(input, start);
        hasRequests |= stated.form().syntax() == Syntax.LOG && start.log().hasRequests();
        hasLevels |= stated.form().syntax() == Syntax.LOG && start.log().isApplication();
      } else if (head != null && source.isPlain()) {
        hasLevels |= remember(SavedCounts.open(source)).keys().equals(Request.APPLICATION_KEY);
      }
    }
    request = asked.withLogs(hasRequests, hasLevels);
    if (hasRequests) {
      starts.replaceAll(
          (input, start) -> start.log().hasRequests() ? start : start(input, start.head));
    }
    JobTable table = JobTable.of(new ArrayList<>(starts.values()));
    for (int input : starts.keySet()) {
      bindings.put(input, Binding.of(starts.get(input), keys(input), table));
    }
    boolean ordersKeys = request.query().readsFields() || request.query().sortsRecords();
    FieldSurvey fields = new FieldSurvey(List.copyOf(bindings.values()), ordersKeys, everyField);
    schema = saved.settle(fields.schema(table));
  }

  /** Returns the shape of the counts. */
  KeyShape remember(SavedCounts counts) {
    saved.add(SavedReadings.storedIn(counts.file()));
    return counts.shape();
  }

  /** Null for a stream that is not open. */
  Head head(int input) {
    Source source = sources.get(input);
    Head known =
        bindings.containsKey(input) ? bindings.get(input).schema().input.head : heads.get(input);
    return known != null || source.isStream() ? known : source.head();
  }

  private InputStart start(int input, Head head) {
    return request.start(sources.get(input), sources.size(), head);
  }

  private KeySpec keys(int input) {
    return request.keys(sources.get(input).given());
  }

  Binding binding(int input, Head head) {
    Binding known = bindings.remove(input);
    return known != null ? known : bind(input, head, keys(input));
  }

  Binding bind(int input, Head head, KeySpec spec) {
    return Binding.of(start(input, head), spec, schema.table());
  }

  Layout layout(int input, Head head) {
    return binding(input, head).layout(schema);
  }
}
