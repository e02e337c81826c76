package bigcount.field;

import bigcount.base.Spelling;
import bigcount.step.Steps;
import java.util.List;

/** Ends the message about a name that an input lacks with what the user may have meant. */
public final class NameHint {
  private NameHint() {}

  /** Empty if nothing comes to mind. */
  public static String of(String name, List<String> known) {
    String nearest = name.contains(":") ? null : Spelling.nearest(name, known);
    return nearest == null ? Steps.hintFor(name) : "; did you mean " + nearest + "?";
  }
}
