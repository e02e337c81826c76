package bigcount.format.log;

import bigcount.format.Column;
import bigcount.format.Cutter;
import java.util.ArrayList;
import java.util.List;

/** The kinds of lines in one log. */
final class LogGrammar {
  /** Null for a format of the user's. */
  final BuiltInLog builtIn;

  final List<LogTemplate> templates;

  final LogNames names = new LogNames(new ArrayList<>());

  LogGrammar(BuiltInLog builtIn, List<LogTemplate> templates) {
    this.builtIn = builtIn;
    this.templates = templates;
    for (LogTemplate template : templates) {
      for (LogVariable variable : template.variables()) {
        if (names.slotOf(variable) < 0) {
          names.variables().add(variable);
        }
      }
    }
  }

  /** For the name of a built-in log, or a server's own format string. */
  static LogGrammar of(String format) {
    BuiltInLog log = BuiltInLog.named(format);
    return log != null
        ? log.grammar()
        : new LogGrammar(null, List.of(LogFormatParser.parse(format)));
  }

  LogReader newReader(Cutter cutter, List<Column> columns) {
    return builtIn == null || builtIn.hasRequests()
        ? new LogMatcher(this, cutter, columns)
        : new TimedFields(this, cutter, columns);
  }
}
