package bigcount.schema;

import bigcount.format.Column;
import bigcount.format.Layout;
import bigcount.query.KeySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What is decided once for a whole job, from the first rows of its first inputs. With it, any
 * input's reading follows from that input's own first rows, whenever it is opened.
 *
 * @param table null unless there are several inputs, and one is a table
 * @param fields the type and the styles of each wanted field
 */
public record JobReading(JobTable table, List<Column> fields) {
  /** So many inputs are looked at. A doubt that only a later one raises stops the run there. */
  public static final int SURVEYED_INPUTS = 16;

  /** Whether anything is read but whole records as they are written. */
  public static boolean needsTypes(KeySpec spec) {
    return !spec.isWholeRecord()
        || spec.fields().size() > 1
        || spec.others().every()
        || spec.shape().numeric();
  }

  /** Whether {@link #of} needs to see an input of which this is asked. */
  public static boolean needsToSee(Reading stated, Question question) {
    return needsTypes(question.spec()) || question.needsTable() || !stated.types().isEmpty();
  }

  /** Takes the inputs that it {@link #needsToSee}, each with its question. */
  public static JobReading of(Map<InputStart, Question> inputs) {
    List<InputStart> together = new ArrayList<>();
    for (Map.Entry<InputStart, Question> input : inputs.entrySet()) {
      if (input.getValue().role() != Question.Role.ALONE
          && input.getValue().role() != Question.Role.APART) {
        together.add(input.getKey());
      }
    }
    JobReading job = new JobReading(JobTable.of(together), List.of());
    List<LayoutMaker> makers = new ArrayList<>();
    for (Map.Entry<InputStart, Question> input : inputs.entrySet()) {
      makers.add(job.maker(input.getKey(), input.getValue()));
    }
    return new JobReading(job.table, new TypeSurvey(makers).fields());
  }

  LayoutMaker maker(InputStart input, Question question) {
    JobTable others = question.role() == Question.Role.APART ? null : table;
    return new LayoutMaker(
        input, new ReadingChoice(input, question, others).decide(), question.spec(), fields);
  }

  public Layout layoutOf(InputStart input, Question question) {
    return maker(input, question).layout();
  }
}
