package bigcount.schema;

import bigcount.base.Batch;
import bigcount.base.Digits;
import bigcount.base.Slices;
import bigcount.format.Column;
import bigcount.format.Layout;
import bigcount.io.source.Head;
import bigcount.query.Field;
import bigcount.query.KeySpec;
import bigcount.query.step.Steps;
import bigcount.value.number.MissingValue;
import bigcount.value.number.NumberStyle;
import bigcount.value.number.WrittenNumber;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Gathers what the numbers in a job's first rows show of their marks, and gives one style for all.
 */
final class DecimalMarks {
  /** For how many values such as 1,200 one value such as 2,5 may speak. */
  private static final int WEIGHT_OF_A_CLEAR_COMMA = 20;

  private static final int MOST_OTHER_COLUMNS = 100;
  private static final int ROWS_OF_OTHER_COLUMNS = 50;

  /** How many values of each kind some columns have. */
  private static final class Tally {
    /** As 2.5, and as 2,5. */
    int clearPoints;

    int clearCommas;

    /** As 1,200. */
    int doubtfulCommas;

    /** As 1,200.5 or 1,200,000, and as 1.200,5 or 1.200.000. */
    boolean commasMarkThousands;

    boolean pointsMarkThousands;
    boolean bothMarks;
    boolean text;

    void add(Tally other) {
      clearPoints += other.clearPoints;
      clearCommas += other.clearCommas;
      doubtfulCommas += other.doubtfulCommas;
      commasMarkThousands |= other.commasMarkThousands;
      pointsMarkThousands |= other.pointsMarkThousands;
    }

    boolean conflicts() {
      return clearPoints > 0 && clearCommas > 0;
    }
  }

  private final WrittenNumber number = new WrittenNumber();

  /** Of the columns that are read as numbers, and of those and every other column of numbers. */
  private final Tally wanted = new Tally();

  private final Tally all = new Tally();

  /** Spreadsheets write semicolons where the comma is the decimal mark. */
  private boolean semicolons;

  void add(InputStart input, Reading reading, KeySpec spec) {
    LayoutMaker maker = new LayoutMaker(input, reading, spec);
    List<Field> fields = new ArrayList<>();
    for (Field field : spec.fields()) {
      if (!field.isWholeRecord() && spec.readsNumber(field) && !Steps.findItems(field.steps())) {
        fields.add(field.asWritten());
      }
    }
    Layout layout = maker.layout(fields);
    boolean hasSemicolons = layout.separator() == ';';
    semicolons |= hasSemicolons;
    FieldSample sample = new FieldSample(input.head, layout, Batch.CAPACITY);
    for (int index = 0; index < fields.size(); index++) {
      Tally column = tally(sample, index, false);
      wanted.add(column);
      all.add(column);
    }
    if (reading.form().syntax().mayBeTable()) {
      addOtherColumns(input.head, maker, layout, hasSemicolons);
    }
  }

  /**
   * A column that nobody asked about may hold versions or lists. So it speaks only for the mark
   * that goes with its separator, unless it shows both marks.
   */
  private void addOtherColumns(
      Head head, LayoutMaker maker, Layout wantedLayout, boolean hasSemicolons) {
    Set<Integer> wantedPlaces = new HashSet<>();
    for (Column column : wantedLayout.columns()) {
      wantedPlaces.add(column.number());
    }
    List<Field> others = new ArrayList<>();
    for (Field field : maker.knownFields()) {
      if (!wantedPlaces.contains(field.number()) && others.size() < MOST_OTHER_COLUMNS) {
        others.add(field);
      }
    }
    FieldSample sample = new FieldSample(head, maker.layout(others), ROWS_OF_OTHER_COLUMNS);
    for (int index = 0; index < others.size(); index++) {
      Tally column = tally(sample, index, true);
      boolean usualMark = (hasSemicolons ? column.clearPoints : column.clearCommas) == 0;
      if (!column.text && !column.conflicts() && (usualMark || column.bothMarks)) {
        all.add(column);
      }
    }
  }

  private Tally tally(FieldSample sample, int index, boolean stopsAtText) {
    Tally tally = new Tally();
    byte[] bytes = sample.records.bytes;
    Slices values = sample.values(index);
    for (int row = 0; row < sample.records.size && !(stopsAtText && tally.text); row++) {
      int from = values.from[row];
      int to = values.to[row];
      if (!sample.isFilled(row, index) || Digits.skip(bytes, from, to) == to) {
        continue;
      }
      int quotes = to - from >= 2 && bytes[from] == '"' && bytes[to - 1] == '"' ? 1 : 0;
      WrittenNumber.Marks marks = number.marksOf(bytes, from + quotes, to - quotes);
      if (marks == WrittenNumber.Marks.NEITHER) {
        tally.text |= !MissingValue.isMark(bytes, from, to);
        continue;
      }
      tally.clearPoints += marks == WrittenNumber.Marks.ONLY_POINT ? 1 : 0;
      tally.clearCommas += marks == WrittenNumber.Marks.ONLY_COMMA ? 1 : 0;
      tally.doubtfulCommas += marks == WrittenNumber.Marks.BOTH && number.has(',') ? 1 : 0;
      tally.commasMarkThousands |= marks == WrittenNumber.Marks.ONLY_POINT && number.has(',');
      tally.pointsMarkThousands |= marks == WrittenNumber.Marks.ONLY_COMMA && number.has('.');
      tally.bothMarks |= number.has('.') && number.has(',');
    }
    return tally;
  }

  /** One stray cell must not change the meaning of all the others. */
  NumberStyle style() {
    // Where columns disagree, those that are read decide, and thousands must show themselves.
    Tally tally = all.conflicts() ? wanted : all;
    if (tally.clearCommas > 0 && !tally.conflicts()) {
      if (tally.pointsMarkThousands) {
        return NumberStyle.COMMA;
      }
      boolean stray =
          !semicolons && tally.doubtfulCommas > WEIGHT_OF_A_CLEAR_COMMA * tally.clearCommas;
      return stray ? NumberStyle.UNSURE : NumberStyle.LIKELY_COMMA;
    }
    if (tally.clearPoints > 0 && !tally.conflicts()) {
      boolean outweigh =
          !semicolons && !all.conflicts() && tally.clearPoints >= wanted.doubtfulCommas;
      return tally.commasMarkThousands || outweigh ? NumberStyle.POINT : NumberStyle.LIKELY_POINT;
    }
    return semicolons || tally.conflicts() ? NumberStyle.UNSURE : NumberStyle.LIKELY_POINT;
  }
}
