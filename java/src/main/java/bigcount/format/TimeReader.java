package bigcount.format;

import bigcount.value.number.MissingValue;
import bigcount.value.time.ParsedTime;
import bigcount.value.time.TimeParser;
import bigcount.value.time.TimeProblem;
import bigcount.value.time.TimeStyle;

/** Reads the times of one field in the way that the job's inputs write them, on one thread. */
public final class TimeReader {
  public final TimeParser parser;

  /** Holds the time after a successful {@link #read}. */
  public final ParsedTime time;

  public TimeReader(TimeStyle style) {
    parser = new TimeParser(style);
    time = parser.time;
  }

  /** False if the value is missing, or has been rejected as bad. */
  public boolean read(Records records, int row, int from, int to) {
    if (parser.parse(records.bytes, from, to)) {
      return true;
    }
    dismiss(records, row, from, to);
    return false;
  }

  /** For a value that the parser has just turned down. Does nothing if it means "no value". */
  public void dismiss(Records records, int row, int from, int to) {
    TimeProblem problem = parser.problem();
    if (problem.needsOption) {
      records.refuse(row, from, to, problem.text, problem.advice);
    }
    int start = records.trimStart(from, to);
    if (!MissingValue.isMark(records.bytes, start, records.trimEnd(start, to))) {
      records.reject(row, from, to, problem.text, problem.advice);
    }
  }
}
