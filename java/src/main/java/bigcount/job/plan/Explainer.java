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
    WorkFolder folder = null;
    for (Source source : Operands.inspectFiles(Operands.expand(operands, request), request)) {
      // A run looks ahead only at its first stream, unless it stores them all to read them twice.
      boolean looks = source.isStream() && (streams.isEmpty() || request.query().rereadsInput());
      try (Content content = looks || source.isArchive() ? source.open() : null) {
        if (content != null && content.isArchive()) {
          folder = folder == null ? WorkFolder.create(request.run().tempDir(), owner) : folder;
          sources.addAll(Operands.filesOf(source, content, folder, 1));
          continue;
        }
        if (content != null) {
          streams.put(sources.size(), content.head());
        }
        sources.add(source);
      }
    }
    ReadingSurvey survey = new ReadingSurvey(request, sources, streams, true);
    Explanation explanation = new Explanation(!request.readings().own().isEmpty());
    for (int input = 0; input < sources.size(); input++) {
      Source source = sources.get(input);
      Head head = streams.containsKey(input) ? streams.get(input) : source.head();
      if (SavedCounts.areIn(head, request)) {
        explanation.addSavedCounts(source.name());
      } else {
        survey.binding(input, head).explain(survey.schema, explanation);
      }
    }
    return explanation.toString();
  }
}
