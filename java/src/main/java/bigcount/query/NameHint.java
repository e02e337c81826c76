package bigcount.query;

import bigcount.base.Failure;
import bigcount.base.Spelling;
import bigcount.format.ColumnNames;
import bigcount.query.step.Steps;
import java.util.List;

/** Ends the message about a name that an input lacks with what the user may have meant. */
public final class NameHint {
  private NameHint() {}

  /** Fails if the name starts with a field that is there, since what follows is then a step. */
  public static void refuseUnknownStep(String name, List<String> known) {
    for (int colon = name.lastIndexOf(':'); colon > 0; colon = name.lastIndexOf(':', colon - 1)) {
      Field start = Field.of(name.substring(0, colon));
      if (start.isNumbered() || start.isIn(new ColumnNames(known))) {
        throw new Failure(
            "in " + name + ", " + Steps.whyNoStep(name.substring(colon + 1).split(":", 2)[0]));
      }
    }
  }

  /** Empty if nothing comes to mind. */
  public static String of(String name, List<String> known) {
    // A name with such signs shows that the input is misread, and the message has said how.
    List<String> plain =
        known.stream().filter(other -> !other.matches("(?s).*[,=\uFFFD].*")).toList();
    if (name.matches("(?s).+([*/+]| - ).+") && !String.join("", known).matches("(?s).*[*/+].*")) {
      return "; arithmetic goes in --let, with a blank on each side of + - * /";
    }
    String nearest = Spelling.nearest(name, plain);
    int colon = name.lastIndexOf(':');
    String step = colon > 0 ? "; " + Steps.whyNoStep(name.substring(colon + 1)) : "";
    return nearest == null ? step : "; did you mean " + nearest + "?";
  }
}
