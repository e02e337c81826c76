package bigcount.job.plan;

import bigcount.format.Layout;
import bigcount.io.source.Content;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.schema.InputStart;
import bigcount.schema.JobReading;
import bigcount.schema.Question;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Looks at the start of a job's first inputs, and has its reading decided. */
final class ReadingSurvey {
  final JobReading reading;

  private final Request request;
  private final int inputCount;

  /** What was looked at, by the numbers of the inputs, so that no rule runs twice on it. */
  private final Map<Integer, InputStart> starts = new HashMap<>();

  /** {@code openStreams} has the heads of the streams that may be looked at, by their numbers. */
  ReadingSurvey(Request request, List<Source> sources, Map<Integer, Head> openStreams) {
    this.request = request;
    inputCount = sources.size();
    Map<InputStart, Question> seen = new LinkedHashMap<>();
    for (int input = 0; input < Math.min(inputCount, JobReading.SURVEYED_INPUTS); input++) {
      Source source = sources.get(input);
      Question question = request.question(input, inputCount);
      if (JobReading.needsToSee(request.readings().of(input), question)) {
        Head head = source.isStream() ? openStreams.get(input) : headOf(source);
        if (head != null && !SavedCounts.areIn(head, request)) {
          starts.put(input, request.start(input, source.name(), head));
          seen.put(starts.get(input), question);
        }
      }
    }
    reading = JobReading.of(seen);
  }

  static Head headOf(Source source) {
    if (source.isPlain()) {
      return source.rawHead();
    }
    try (Content content = source.open()) {
      return content.head();
    }
  }

  Layout layout(int input, String name, Head head) {
    InputStart start =
        starts.containsKey(input) ? starts.remove(input) : request.start(input, name, head);
    return reading.layoutOf(start, request.question(input, inputCount));
  }
}
