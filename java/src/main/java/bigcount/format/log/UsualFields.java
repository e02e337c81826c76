package bigcount.format.log;

import bigcount.base.Batch;
import bigcount.base.Decimals;
import bigcount.base.ExactSum;
import bigcount.base.Slices;
import bigcount.base.Vector;
import bigcount.format.Column;
import bigcount.format.Records;
import bigcount.format.log.LogVariable.Shape;
import bigcount.value.ValueParser;
import bigcount.value.number.DecimalParser;
import bigcount.value.number.NumberStyle;
import java.util.ArrayList;
import java.util.List;

/** Takes the wanted fields of a batch from the values of a log's variables, on one thread. */
final class UsualFields {
  /** A value that the end of its line cuts short. */
  private record Cut(int row, Slices value, int from) {}

  /** By slot; null for those that nothing needs. */
  final Slices[] values;

  private final List<LogVariable> variables;

  /** For each column: its usual field or null, and its variable. */
  private final LogField[] fields;

  final int[] slots;

  /** What must be added to the duration, since a load balancer writes it in three parts. */
  private final List<Slices> durations = new ArrayList<>();

  private final List<Cut> cuts = new ArrayList<>();
  private final HostParser host = new HostParser();
  private final DecimalParser numbers = new DecimalParser(NumberStyle.POINT);
  private final Vector sums = new Vector();
  private final Vector parts = new Vector();

  UsualFields(LogNames names, List<Column> columns) {
    variables = names.variables();
    values = new Slices[variables.size()];
    fields = new LogField[columns.size()];
    slots = new int[fields.length];
    for (int index = 0; index < fields.length; index++) {
      fields[index] = LogNames.usualOf(columns.get(index));
      slots[index] = names.slotOf(columns.get(index));
      want(slots[index]);
      for (int slot = 0; fields[index] == LogField.DURATION && slot < values.length; slot++) {
        if (slot != slots[index] && variables.get(slot).meaning().equals("seconds_part")) {
          durations.add(want(slot));
        }
      }
    }
  }

  /** Has the values of a variable read, and returns where they go. */
  private Slices want(int slot) {
    values[slot] = values[slot] == null ? new Slices() : values[slot];
    return values[slot];
  }

  /** The value is absent, but its start may hold a whole field. It is null if it is not wanted. */
  void noteCut(int row, Slices value, int from) {
    cuts.add(new Cut(row, value, from));
  }

  void take(Records records, Slices[] found) {
    for (int index = 0; index < found.length; index++) {
      Slices value = values[slots[index]];
      System.arraycopy(value.from, 0, found[index].from, 0, records.size);
      System.arraycopy(value.to, 0, found[index].to, 0, records.size);
      narrow(records, index, found[index]);
    }
    cuts.clear();
  }

  /** Makes a column of the values of its variable. */
  void narrow(Records records, int column, Slices field) {
    LogField usual = fields[column];
    LogVariable variable = variables.get(slots[column]);
    if (usual == LogField.METHOD || usual == LogField.PATH || usual == LogField.PAGE) {
      Requests.narrow(records, usual, variable, field);
    } else if (usual == LogField.VHOST
        || usual == LogField.IP && variable.shape() != Shape.ADDRESS) {
      if (variable.meaning().endsWith("_request")) {
        Requests.narrow(records, usual, variable, field);
      }
      narrowHosts(records, usual == LogField.IP, field);
    } else if (usual == LogField.BYTES && variable.shape() == Shape.SIZE) {
      replaceDashes(records, field);
    } else if (usual == LogField.HOUR
        && (variable.meaning().equals("#time") || variable.meaning().equals("formatted_time"))
        && variable.timeFormat() == null) {
      addDays(records, field);
    } else if (usual == LogField.DURATION) {
      addDurations(records, variable.meaning(), field);
    }
    for (Cut cut : cuts) {
      if (cut.value == values[slots[column]]) {
        takeFromCut(records, usual, variable, field, cut.row, cut.from);
      }
    }
  }

  private void takeFromCut(
      Records records, LogField usual, LogVariable variable, Slices field, int row, int from) {
    int to = records.to[row];
    if (usual == LogField.DAY || usual == LogField.HOUR) {
      FixedText hour = records.bytes[from + 2] == '/' ? LogTimes.COMMON_HOUR : LogTimes.ISO_HOUR;
      int end = from + hour.length - (usual == LogField.DAY ? ":00".length() : 0);
      if (end <= to && hour.startsAt(records.bytes, from, end)) {
        field.set(row, from, end);
      }
    } else if (usual != null && usual != LogField.VHOST && variable.shape() == Shape.REQUEST) {
      field.set(row, from, to);
      Requests.narrow(records.bytes, usual, variable, field, row);
      if (field.to[row] == to) {
        field.setAbsent(row);
      }
    }
  }

  /** A client that is no host is missing, and a virtual host stays as it was asked for. */
  private void narrowHosts(Records records, boolean isClient, Slices field) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] == Batch.NONE
          || field.isEmpty(row)
          || HostParser.dottedEnd(records.bytes, field.from[row]) == field.to[row]) {
        continue;
      }
      if (host.readClient(records.bytes, field.from[row], field.to[row])) {
        field.set(row, host.from, host.to);
      } else if (isClient) {
        field.setAbsent(row);
      }
    }
  }

  /** The hour of a bare clock does not depend on its day. */
  private static void addDays(Records records, Slices field) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE
          && LogTimes.CLOCK.isAt(records.bytes, field.from[row], field.to[row])) {
        int start = records.block.size();
        records.block.add("2000-01-01 ").add(records.bytes, field.from[row], field.to[row]);
        field.set(row, start, records.block.size());
      }
    }
    records.use(records.block);
  }

  private static void replaceDashes(Records records, Slices field) {
    int zero = records.block.size();
    records.use(records.block.add('0'));
    byte[] bytes = records.bytes;
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] != Batch.NONE
          && LogText.isDash(bytes, field.from[row], field.to[row])) {
        field.set(row, zero, zero + 1);
      }
    }
  }

  /** The sum is in seconds. It is unknown, and so missing, if any of its parts is. */
  private void addDurations(Records records, String unit, Slices total) {
    int shift = unit.equals("microseconds") ? 6 : unit.equals("milliseconds") ? 3 : 0;
    readDurations(records, total, sums);
    for (Slices part : durations) {
      readDurations(records, part, parts);
      for (int row = 0; row < records.size; row++) {
        boolean known = sums.values[row] != ExactSum.ABSENT && parts.values[row] != ExactSum.ABSENT;
        sums.values[row] =
            known ? ExactSum.add(sums.values[row], parts.values[row]) : ExactSum.ABSENT;
      }
    }
    for (int row = 0; row < records.size; row++) {
      long sum = sums.values[row];
      long seconds = ExactSum.pack(ExactSum.digits(sum), ExactSum.places(sum) + shift);
      if (sum == ExactSum.ABSENT) {
        total.setNull(row);
      } else if (seconds == ExactSum.WIDE) {
        records.reject(row, total.from[row], total.to[row], "is no duration", null);
      } else {
        int start = records.block.size();
        Decimals.appendPacked(seconds, records.block);
        total.set(row, start, records.block.size());
      }
    }
    records.use(records.block);
  }

  private void readDurations(Records records, Slices cells, Vector into) {
    numbers.parseUsual(records, cells, into);
    for (int row = 0; row < records.size; row++) {
      long value = into.values[row];
      if (value < 0 || value == ValueParser.UNREAD) {
        into.values[row] = records.bytes[cells.from[row]] == '-' ? ExactSum.ABSENT : ExactSum.WIDE;
      }
    }
  }
}
