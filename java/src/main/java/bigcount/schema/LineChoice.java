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
    this(input, input.stated.wrapping().unwraps() || input.stated.form().syntax() == Syntax.LOGFMT);
  }

  LineChoice(InputStart input, boolean opensJson) {
    this.input = input;
    lines = new InnerLines(input, opensJson);
  }

  /** The lines as a known format, in the wrapper in which most of them fit. */
  Reading as(Syntax syntax) {
    return input.stated.withLines(Form.of(syntax), bestWrapper(syntax));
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
  Reading evident() {
    for (Syntax syntax : FORMATS) {
      Wrapper wrapper = bestWrapper(syntax);
      if (lines.areMost(fitting(syntax, wrapper), wrapper)) {
        return as(syntax);
      }
    }
    return null;
  }

  /** Whether the very first line is of a reading's format. */
  boolean startsAs(Reading reading) {
    Records rows = lines.rows(reading.wrapping().wrapper());
    return fits(reading.form().syntax(), rows, 1) > 0;
  }

  /** A program may print much text before its first record. Null if no line has the name. */
  Reading having(String name) {
    for (Syntax syntax : FORMATS) {
      Wrapper wrapper = bestWrapper(syntax);
      InputStart inside = input.inside(wrapper, input.start);
      boolean found =
          syntax == Syntax.JSON
              ? JsonFormat.hasMember(inside.head, inside.start, name)
              : fitting(syntax, wrapper) > 0
                  && LogfmtFormat.firstNames(inside.head, inside.start).contains(name);
      if (found) {
        return as(syntax);
      }
    }
    return null;
  }
}
