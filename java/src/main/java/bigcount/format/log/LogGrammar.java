package bigcount.format.log;

import bigcount.format.log.LogVariable.Shape;
import java.util.ArrayList;
import java.util.List;

/** The kinds of lines in one log. */
final class LogGrammar {
  /** Null for a format of the user's. */
  final BuiltInLog builtIn;

  final List<LogTemplate> templates;

  /** The variables of all templates, each once, and their keys. Their places are their slots. */
  final List<LogVariable> variables = new ArrayList<>();

  final List<String> slots = new ArrayList<>();

  LogGrammar(BuiltInLog builtIn, List<LogTemplate> templates) {
    this.builtIn = builtIn;
    this.templates = templates;
    for (LogTemplate template : templates) {
      for (LogVariable variable : template.variables()) {
        if (!slots.contains(variable.key())) {
          slots.add(variable.key());
          variables.add(variable);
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

  /** Whether the first value of a line may hold blanks, and so any prefix. */
  boolean startsWithText() {
    LogVariable first = variables.get(0);
    boolean wordy = first.shape().compareTo(Shape.LIST) >= 0 && !first.after().startsWith(" ");
    return builtIn == null
        && templates.get(0).opening().isEmpty()
        && (first.shape().holdsBlanks() || wordy)
        && !first.after().contains(" | ");
  }
}
