package bigcount.schema;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import bigcount.format.Records;
import bigcount.format.json.JsonFormat;
import bigcount.format.log.LogfmtFormat;
import bigcount.format.wrapper.Wrapper;
import bigcount.query.Field;
import bigcount.query.KeySpec;
import java.util.List;

/** Decides whether an input is JSON Lines or logfmt, and what stands around its lines. */
final class LineChoice {
  private static final List<Syntax> FORMATS = List.of(Syntax.JSON, Syntax.LOGFMT);

  private final InputStart input;
  private final InnerLines lines;

  LineChoice(InputStart input) {
    this(input, input.stated.wrapping().unwraps() || input.stated.form().syntax() == Syntax.LOGFMT);
  }

  private LineChoice(InputStart input, boolean opensJson) {
    this.input = input;
    lines = new InnerLines(input, opensJson);
  }

  /** Docker's lines are JSON as they are, but may lack a name that the lines inside have. */
  static void refuseIfInsideDocker(InputStart input, List<Field> names) {
    if (!Ascii.has(input.head.bytes(), input.start, input.head.size(), "{\"log\":\"")) {
      return;
    }
    for (Field field : names) {
      if (!JsonFormat.hasMember(input.head, input.start, field.name())
          && input.stated.wrapping().wrapper() == null
          && new LineChoice(input, true).having(field.name()) != null) {
        throw new Failure(
            input.name
                + " is Docker's json-file, and only the lines inside have the field '"
                + field.name()
                + "'; add --unwrap");
      }
    }
  }

  /** For an input whose syntax is stated, or that the user has called wrapped. */
  Reading inside(Syntax stated, KeySpec spec) {
    if (stated.describesLines() || spec.names().isEmpty()) {
      return as(
          stated.describesLines() ? stated : spec.wantsFields() ? Syntax.BLANKS : Syntax.LINES);
    }
    String name = spec.names().get(0).name();
    Reading reading = evident();
    reading = reading == null ? having(name) : reading;
    if (stated != Syntax.OPEN || reading == null && input.start < input.head.size()) {
      throw new Failure(
          "the lines inside "
              + input.name
              + " are not read as JSON or logfmt, and so have no field '"
              + name
              + "'; for a log add --log, or give the fields by number");
    }
    return reading == null ? as(Syntax.JSON) : reading;
  }

  /** The lines as a known format, in the wrapper in which most of them fit. */
  private Reading as(Syntax syntax) {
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
