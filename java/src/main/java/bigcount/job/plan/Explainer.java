package bigcount.job.plan;

import bigcount.io.source.Content;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.job.work.FolderOwner;
import bigcount.job.work.WorkFolder;
import bigcount.schema.Explanation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * --explain: decides the reading as a run would, and reads no more than the start of each input.
 */
public final class Explainer {
  private Explainer() {}

  public static String explain(Request request, List<String> operands, FolderOwner owner) {
    List<Source> sources = new ArrayList<>();
    Map<Integer, Head> streams = new HashMap<>();
    Operands given = new Operands(operands, request);
    List<Source> all = given.inspect();
    boolean copies = all.stream().anyMatch(source -> source.isArchive() || source.isStream());
    WorkFolder folder = copies ? WorkFolder.create(request.run().tempDir(), owner) : null;
    for (Source source : given.unpack(all, folder)) {
      // A run looks ahead only at its first stream, unless it stores them all to read them twice.
      boolean looks = source.isStream() && (streams.isEmpty() || request.query().rereadsInput());
      try (Content content = looks ? source.open() : null) {
        boolean isArchive = looks && content.isArchive();
        if (looks && !isArchive) {
          streams.put(sources.size(), content.head());
        }
        sources.addAll(
            isArchive ? Operands.filesOf(source, content, request, folder) : List.of(source));
      }
    }
    ReadingSurvey survey = new ReadingSurvey(request, sources, streams, true);
    Explanation explanation = new Explanation();
    for (int input = 0; input < sources.size(); input++) {
      Source source = sources.get(input);
      Head head = streams.containsKey(input) ? streams.get(input) : source.head();
      if (SavedCounts.areIn(head, request)) {
        explanation.addSavedCounts(source.name());
      } else {
        survey.binding(input, head).explain(survey.schema, explanation);
      }
    }
    return explanation.render(!request.readings().own().isEmpty());
  }
}
