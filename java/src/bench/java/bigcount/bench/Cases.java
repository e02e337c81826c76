package bigcount.bench;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Every case, in the order of the table. File names in commands are those of {@link Inputs}. */
final class Cases {
  /** What a feature with no target of its own is held to. */
  static final double USUAL_TARGET = 2;

  /** What any shape of input is held to. */
  static final double LEAST_TARGET = 1.5;

  static final String SORT = "sort -S $CAP --parallel $CORES";

  /** Turns the output of uniq -c into count's table. */
  static final String RANK = " | sed -E 's/^ *([0-9]+) /\\1\\t/' | sort -s -k1,1nr";

  static final String TOP_TEN = RANK + " | sed -n 1,10p";

  /** The jobs that have been tuned, and that no change may slow down. */
  static final Pattern TUNED =
      Pattern.compile(
          "main/(?!ages-full|log-field).*|(formats|rows|pairs|tables)/.*|large/(urls|log|csv)");

  private Cases() {}

  static List<Case> all() {
    return Stream.of(
            HeadlineCases.all(),
            QuestionCases.all(),
            GroupCases.all(),
            TableCases.all(),
            PairCases.all(),
            FeatureCases.all(),
            InterfaceCases.all(),
            ShapeCases.all(),
            SmallCases.all(),
            CurveCases.all(),
            ScaleCases.all())
        .flatMap(List::stream)
        .toList();
  }

  /** The top ten of one expression, counted in a mawk array. */
  static Program mawkTop(String pattern, String key, String file) {
    String count = "mawk '%s{ n[%s]++ } END { for (k in n) print n[k] \"\\t\" k }' %s";
    return Program.shell(
        "mawk", count.formatted(pattern, key, file) + " | sort -k1,1nr -k2 | sed -n 1,10p");
  }
}
