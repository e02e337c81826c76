package bigcount.query;

import bigcount.base.Spelling;
import bigcount.query.step.Steps;
import java.util.List;

/** Ends the message about a name that an input lacks with what the user may have meant. */
public final class NameHint {
  private NameHint() {}

  /** Empty if nothing comes to mind. */
  public static String of(String name, List<String> known) {
    // A name with such signs shows that the input is misread, and the message has said how.
    List<String> plain =
        known.stream().filter(other -> !other.matches("(?s).*[,=\uFFFD].*")).toList();
    String nearest = name.contains(":") ? null : Spelling.nearest(name, plain);
    return nearest == null ? Steps.hintFor(name) : "; did you mean " + nearest + "?";
  }
}
