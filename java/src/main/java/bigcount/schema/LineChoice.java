package bigcount.schema;

import bigcount.format.Records;
import bigcount.format.json.JsonFormat;
import bigcount.format.log.LogfmtFormat;
import bigcount.format.wrapper.Wrapper;
import java.util.List;

/** Decides whether an input is JSON Lines or logfmt, and what stands around its lines. */
final class LineChoice {
  private static final List<Syntax> FORMATS = List.of(Syntax.JSON, Syntax.LOGFMT);

  private final InputStart input;
  private final InnerLines lines;

  LineChoice(InputStart input) {
    this(input, input.stated.unwraps() || input.form.syntax() == Syntax.LOGFMT);
  }

  LineChoice(InputStart input, boolean opensJson) {
    this.input = input;
    lines = new InnerLines(input, opensJson);
  }

  /** The lines as a known format, in the wrapper in which most of them fit. */
  Form as(Syntax syntax) {
    return Form.ofLines(syntax, null, bestWrapper(syntax));
  }

  private Wrapper bestWrapper(Syntax syntax) {
    Wrapper best = lines.surest();
    // Docker's own JSON must not outvote the lines inside it.
    if (lines.wrappers.size() > 1 && !best.isJson() && syntax.describesLines()) {
      for (Wrapper wrapper : lines.wrappers) {
        best = fitting(syntax, wrapper) > fitting(syntax, best) ? wrapper : best;
      }
    }
    return best;
  }

  private int fitting(Syntax syntax, Wrapper wrapper) {
    Records rows = lines.rows(wrapper);
    return fits(syntax, rows, rows.size);
  }

  private static int fits(Syntax syntax, Records rows, int count) {
    return syntax == Syntax.JSON
        ? JsonFormat.objects(rows, count)
        : LogfmtFormat.plainLines(rows, count);
  }

  /** Null unless most lines are of one format. */
  Form evident() {
    for (Syntax syntax : FORMATS) {
      Wrapper wrapper = bestWrapper(syntax);
      if (lines.areMost(fitting(syntax, wrapper), wrapper)) {
        return as(syntax);
      }
    }
    return null;
  }

  /** Whether the very first line is of a form. */
  boolean startsAs(Form form) {
    return fits(form.syntax(), lines.rows(form.wrapper()), 1) > 0;
  }

  /** A program may print much text before its first record. Null if no line has the name. */
  Form having(String name) {
    for (Syntax syntax : FORMATS) {
      Wrapper wrapper = bestWrapper(syntax);
      boolean possible = syntax == Syntax.JSON || fitting(syntax, wrapper) > 0;
      if (possible && syntax.hasMember(input.inside(wrapper, input.start), 0, name)) {
        return as(syntax);
      }
    }
    return null;
  }
}
