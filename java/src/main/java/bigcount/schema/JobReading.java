package bigcount.schema;

import bigcount.format.Layout;
import bigcount.query.bind.Binding;

/** The job's schema, as the plan carries it. */
public record JobReading(JobSchema schema) {
  public Layout layoutOf(InputStart input, Question question) {
    return Binding.of(question.place(input), question.spec(), schema.table()).layout(schema);
  }
}
