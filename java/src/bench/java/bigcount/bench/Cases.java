package bigcount.bench;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Every case, in the order of the tables. File names in commands are those of {@link Inputs}. */
final class Cases {
  /** The jobs that have been tuned, and that no change may slow down. */
  static final Pattern TUNED =
      Pattern.compile("^(main|formats|rows|pairs|tables)/|large/(urls|log|csv)$");

  private Cases() {}

  static List<Case> all() {
    return Stream.of(
            VariedCases.all(),
            GroupCases.all(),
            HeadlineCases.all(),
            QuestionCases.all(),
            TableCases.all(),
            PairCases.all(),
            SmallCases.all(),
            ScaleCases.all())
        .flatMap(List::stream)
        .toList();
  }
}
