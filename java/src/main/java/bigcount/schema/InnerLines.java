package bigcount.schema;

import bigcount.format.Colours;
import bigcount.format.Cutter;
import bigcount.format.Records;
import bigcount.format.wrapper.Wrapper;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** An input's first lines as they are inside each wrapper that they may have. */
final class InnerLines {
  /** In the order of preference. */
  private static final List<Wrapper> PREFIXES =
      List.of(Wrapper.CRI, Wrapper.PREFIX, Wrapper.TIMESTAMPS, Wrapper.SYSLOG);

  private static final int MOST_ROWS = 150;

  /** The stated one; or those that most lines have, and then none. */
  final List<Wrapper> wrappers = new ArrayList<>();

  private final InputStart input;
  private final int start;
  private final Map<Wrapper, Records> rows = new EnumMap<>(Wrapper.class);

  /**
   * Docker's lines are JSON in their own right, so they are a wrapper only if {@code opensJson}.
   */
  InnerLines(InputStart input, boolean opensJson) {
    this(input, input.start, opensJson);
  }

  private InnerLines(InputStart input, int start, boolean opensJson) {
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

  /** The lines of a log that follow these; null if the input's head has none. */
  InnerLines next() {
    int at = start;
    for (int row = 0; row < MOST_ROWS && at < input.head.size(); row++) {
      at = input.head.nextLine(at);
    }
    return at < input.head.size() ? new InnerLines(input, at, true) : null;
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
}
