package bigcount.format.log;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.base.Slices;
import bigcount.format.Column;
import bigcount.format.Cutter;
import bigcount.format.FieldFinder;
import bigcount.format.NamedFields;
import bigcount.format.Preamble;
import bigcount.format.RecordCutter;
import bigcount.format.RecordStarts;
import bigcount.format.Records;
import bigcount.io.source.Head;
import bigcount.value.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A log whose lines have a format string.
 *
 * @param format the name of a {@link BuiltInLog}, or the server's own string
 */
public record LogFormat(String format) implements NamedFields {
  /** Of a combined line's quoted columns, the request is the first and the agent the third. */
  private static final int AGENT_COLUMN = 2;

  private static final int MOST_QUOTED_COLUMNS = 8;

  /** As in Mozilla/5.0 or curl/8. */
  private static final String AGENT_START = "[A-Za-z-]+/\\d";

  @Override
  public List<String> names() {
    return grammar().names.all();
  }

  /** Whether its first value is a word, and so might be the time that others put before a line. */
  public boolean startsWithWord() {
    LogVariable first = grammar().names.variables().get(0);
    return first.shape().isTime() || !first.shape().holdsBlanks() && first.after().startsWith(" ");
  }

  @Override
  public Column column(String name) {
    Column column = grammar().names.column(name);
    // An application may write its time in a way that only the user can name.
    return column != null && joinsLines() ? column.withType(Type.OPEN) : column;
  }

  @Override
  public String description() {
    BuiltInLog builtIn = BuiltInLog.named(format);
    return builtIn == null ? "log in the server's own format" : builtIn.description;
  }

  @Override
  public String adviceOn(String name) {
    if (BuiltInLog.named(format) == BuiltInLog.SYSLOG) {
      return LogField.named(name) == null
          ? ""
          : "; for a server's lines in it, give --grep and that server's --log-format";
    }
    return name.equals("level") || name.equals("message")
        ? "; for its notices, give --log-format application"
        : "";
  }

  /** Fails if the first lines show that the columns lie elsewhere than this format says. */
  public void refuseOtherLayout(String inputName, Head head, int start, List<Column> columns) {
    List<Column> wanted = new ArrayList<>();
    boolean wantsHeaders = false;
    for (Column column : columns) {
      if (!column.isWholeRecord()) {
        wanted.add(column);
        LogField usual = LogNames.usualOf(column);
        wantsHeaders |= usual == LogField.REFERER || usual == LogField.AGENT;
      }
    }
    BuiltInLog builtIn = BuiltInLog.named(format);
    if (builtIn == null && !wanted.isEmpty()) {
      refuseMissingColumns(inputName, head, start, wanted);
    } else if (builtIn == BuiltInLog.COMBINED && wantsHeaders) {
      refuseMovedAgent(inputName, Records.sample(head, start, new Cutter()));
    }
  }

  private LogGrammar grammar() {
    return LogGrammar.of(format);
  }

  /** One line that ends early was cut short, but if all do, any of the columns may be missing. */
  private void refuseMissingColumns(String inputName, Head head, int start, List<Column> wanted) {
    Cutter cutter = newCutter();
    Records rows = Records.sample(head, start, cutter);
    LogMatcher matcher = new LogMatcher(grammar(), cutter, wanted);
    matcher.find(rows, new Slices[0]);
    int fitting = rows.size - rows.rowsOf(Batch.NONE);
    if (fitting > 0 && matcher.cutLines == fitting && fitting * 2 > rows.size) {
      String problem = "the lines of " + inputName + " end before the --log-format does";
      throw new Failure(problem + "; give the string that wrote this file");
    }
  }

  /** A client may send any referer and agent, so only many lines together show which is which. */
  private static void refuseMovedAgent(String inputName, Records rows) {
    int[] agents = new int[MOST_QUOTED_COLUMNS];
    Matcher agent = Pattern.compile(AGENT_START).matcher(Ascii.text(rows.bytes));
    for (int row = 0; row < rows.size; row++) {
      int to = rows.to[row];
      int at = Search.indexOf(rows.bytes, rows.from[row], to, ']');
      for (int column = 0; column < agents.length && at < to; column++) {
        int start = Search.indexOf(rows.bytes, at, to, '"') + 1;
        at = LogText.closingQuote(rows.bytes, start, to) + 1;
        agents[column] += at <= to && agent.region(start, at).lookingAt() ? 1 : 0;
      }
    }
    for (int column = 1; column < agents.length; column++) {
      if (2 * agents[column] > rows.size && agents[column] > 2 * agents[AGENT_COLUMN]) {
        throw new Failure(
            inputName
                + " has its referer and agent elsewhere than a combined log; give the server's"
                + " own format string to --log-format");
      }
    }
  }

  @Override
  public FieldFinder newFinder(Preamble preamble, Cutter cutter, List<Column> columns) {
    return columns.isEmpty() ? null : grammar().newReader(cutter, columns);
  }

  @Override
  public Cutter newCutter() {
    return new RecordCutter(this, false);
  }

  @Override
  public RecordStarts newStarts() {
    return joinsLines() ? new ApplicationLine() : grammar().newReader(null, List.of());
  }

  @Override
  public boolean joinsLines() {
    return BuiltInLog.named(format) == BuiltInLog.APPLICATION;
  }
}
