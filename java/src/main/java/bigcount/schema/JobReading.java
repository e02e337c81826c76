package bigcount.schema;

import bigcount.format.Layout;
import bigcount.value.number.NumberStyle;
import bigcount.value.time.TimeStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What is decided once for a whole job, from the first rows of its first inputs. With it, any
 * input's reading follows from that input's own first rows, whenever it is opened.
 *
 * @param table null unless there are several inputs, and one is a table
 * @param numbers the style of the numbers in fields, unless the user has named it
 * @param dates the order of day and month, unless the user has named it
 */
public record JobReading(JobTable table, NumberStyle numbers, TimeStyle.DateOrder dates) {
  /** So many inputs are looked at. A doubt that only a later one raises stops the run there. */
  public static final int SURVEYED_INPUTS = 16;

  /** Whether {@link #of} needs to see an input of which this is asked. */
  public static boolean needsToSee(Reading stated, Question question) {
    boolean amongOthers =
        question.role() == Question.Role.PART || question.role() == Question.Role.SIDE;
    return amongOthers && question.needsTable() && stated.form().syntax().mayBeTable()
        || needsDecimalMark(stated, question)
        || DateOrders.areNeeded(stated, question.spec());
  }

  private static boolean needsDecimalMark(Reading stated, Question question) {
    return stated.numbers() == null && question.spec().readsNumbersFromFields();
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
    JobReading job = new JobReading(JobTable.of(together), null, TimeStyle.DateOrder.OPEN);
    DateOrders orders = new DateOrders();
    DecimalMarks marks = new DecimalMarks();
    for (Map.Entry<InputStart, Question> input : inputs.entrySet()) {
      InputStart start = input.getKey();
      Question question = input.getValue();
      if (needsDecimalMark(start.stated, question)) {
        marks.add(start, job.readingOf(start, question), question.spec());
      }
      if (DateOrders.areNeeded(start.stated, question.spec())) {
        orders.add(start, job.readingOf(start, question), question.spec());
      }
    }
    return new JobReading(job.table, marks.style(), orders.order());
  }

  Reading readingOf(InputStart input, Question question) {
    JobTable others = question.role() == Question.Role.APART ? null : table;
    Reading reading = new ReadingChoice(input, question, others).decide();
    if (reading.times().order() == TimeStyle.DateOrder.OPEN) {
      reading = reading.withTimes(reading.times().withOrder(dates));
    }
    return needsDecimalMark(input.stated, question) ? reading.withNumbers(numbers) : reading;
  }

  public Layout layoutOf(InputStart input, Question question) {
    return new LayoutMaker(input, readingOf(input, question), question.spec()).layout();
  }
}
