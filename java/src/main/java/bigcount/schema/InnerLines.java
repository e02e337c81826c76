package bigcount.schema;

import bigcount.format.Colours;
import bigcount.format.Cutter;
import bigcount.format.Records;
import bigcount.format.wrapper.Wrapper;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * An input's first lines as they are inside each wrapper that they may have, and whether they are
 * JSON or logfmt.
 */
final class InnerLines {
  /** In the order of preference. */
  private static final List<Wrapper> PREFIXES =
      List.of(Wrapper.CRI, Wrapper.PREFIX, Wrapper.TIMESTAMPS, Wrapper.SYSLOG);

  private static final List<Syntax> FORMATS = List.of(Syntax.JSON, Syntax.LOGFMT);
  private static final int MOST_ROWS = 150;

  /** The stated one; or those that most lines have, and then none. */
  final List<Wrapper> wrappers = new ArrayList<>();

  private final InputStart input;
  private final int start;
  private final Map<Wrapper, Records> rows = new EnumMap<>(Wrapper.class);

  /**
   * Docker's lines are JSON in their own right, so they are a wrapper only if {@code opensJson}.
   */
  InnerLines(InputStart input, int start, boolean opensJson) {
    this.input = input;
    this.start = start;
    if (input.form.wrapper() != null) {
      wrappers.add(input.form.wrapper());
      return;
    }
    Records lines = rows(Wrapper.NONE);
    boolean coloured = Colours.mayBeIn(lines.bytes, 0, lines.recordStart[lines.size]);
    if (opensJson && Wrapper.DOCKER.isAround(lines)) {
      wrappers.add(Wrapper.keepsNewlines(lines) ? Wrapper.DOCKER : Wrapper.JSON);
    }
    for (Wrapper wrapper : PREFIXES) {
      if (wrapper == Wrapper.PREFIX && coloured || wrapper.isAround(lines)) {
        wrappers.add(wrapper);
      }
    }
    wrappers.add(Wrapper.NONE);
  }

  /** Where the lines behind these start; the end of the input's head if there are none. */
  int end() {
    int at = start;
    for (int row = 0; row < MOST_ROWS && at < input.head.size(); row++) {
      at = input.head.nextLine(at);
    }
    return at;
  }

  Records rows(Wrapper wrapper) {
    if (!rows.containsKey(wrapper)) {
      Records lines = Records.sample(input.inside(wrapper, start), 0, new Cutter());
      lines.size = Math.min(lines.size, MOST_ROWS);
      Colours.removeAll(lines);
      rows.put(wrapper, lines);
    }
    return rows.get(wrapper);
  }

  /** Whether so many are most of the lines that are not blank. */
  boolean areMost(int count, Wrapper wrapper) {
    Records lines = rows(wrapper);
    int filled = 0;
    for (int row = 0; row < lines.size; row++) {
      filled += lines.isBlankLine(row) ? 0 : 1;
    }
    return 2 * count > filled;
  }

  /** For lines of no known format, whose own time or tag may be no wrapper at all. */
  Wrapper surest() {
    boolean sure = wrappers.size() == 1 || wrappers.get(0).compareTo(Wrapper.PREFIX) <= 0;
    return sure ? wrappers.get(0) : Wrapper.NONE;
  }

  /** The lines as a known format, in the wrapper in which most of them fit. */
  Form as(Syntax syntax) {
    Wrapper best = surest();
    // Docker's own JSON must not outvote the lines inside it.
    if (wrappers.size() > 1 && !best.isJson() && syntax.describesLines()) {
      for (Wrapper wrapper : wrappers) {
        best = fitting(syntax, wrapper) > fitting(syntax, best) ? wrapper : best;
      }
    }
    return Form.ofLines(syntax, null, best);
  }

  private int fitting(Syntax syntax, Wrapper wrapper) {
    return syntax.fitting(rows(wrapper), rows(wrapper).size);
  }

  /** Null unless most lines are of one format. */
  Form evident() {
    for (Syntax syntax : FORMATS) {
      Form form = as(syntax);
      if (areMost(fitting(syntax, form.wrapper()), form.wrapper())) {
        return form;
      }
    }
    return null;
  }

  /** Whether the very first line is of a form. */
  boolean startsAs(Form form) {
    return form.syntax().fitting(rows(form.wrapper()), 1) > 0;
  }

  /** A program may print much text before its first record. Null if no line has the name. */
  Form having(String name) {
    for (Syntax syntax : FORMATS) {
      Form form = as(syntax);
      boolean possible = syntax == Syntax.JSON || fitting(syntax, form.wrapper()) > 0;
      if (possible && syntax.hasMember(input.inside(form.wrapper(), start), 0, name)) {
        return form;
      }
    }
    return null;
  }
}
