package bigcount.command.count;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.ExactSum;
import bigcount.base.Slices;
import bigcount.base.Vector;
import bigcount.engine.group.NumberList;
import bigcount.engine.group.PositionedSink;
import bigcount.engine.group.RankedTexts;
import bigcount.engine.group.States.State;
import bigcount.engine.group.TextList;
import bigcount.format.Column;
import bigcount.format.Records;
import bigcount.query.Evaluator;
import bigcount.query.Expression.Name;
import bigcount.query.Expression.Operation;
import bigcount.query.Expression.Sign;
import bigcount.query.StepChain;
import bigcount.query.step.Steps;
import bigcount.query.step.VectorReader;
import bigcount.value.Misfit;
import bigcount.value.Type;
import bigcount.value.TypeTrial;
import bigcount.value.ValueStyle;
import bigcount.value.number.MissingValue;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Adds to a reader the steps that fill a vector with what each record gives to a state. */
final class StateInputs {
  private final StepChain chain;
  private final PositionedSink sink;

  /** The least and the greatest of a field share their input, as do the first and the last. */
  private final Map<String, Vector> shared = new HashMap<>();

  StateInputs(StepChain chain, PositionedSink sink) {
    this.chain = chain;
    this.sink = sink;
  }

  /** Null if records give it nothing. */
  Vector of(State state) {
    String field = state.measure().field();
    return switch (state.input()) {
      case SUM -> numbers(state);
      case SQUARES -> squares(new Name(field));
      case MISSING -> missing(numbers(state));
      case PASSED -> passed(new Evaluator(chain).outcomes(state.measure().expression()));
      case LEAST, GREATEST ->
          state.style().type() == Type.NUMBER
              ? numbers(state)
              : shared.computeIfAbsent("<" + field, key -> ranked(state));
      case FIRST, LAST -> shared.computeIfAbsent("@" + field, key -> positioned(state));
      case NUMBERS -> listed(numbers(state));
      case VALUES -> values(state);
      case DISTINCT, MODE -> null;
    };
  }

  private Column column(State state) {
    return chain.layout.column(state.measure().field());
  }

  private Vector numbers(State state) {
    return chain.values(column(state), Type.NUMBER).vector;
  }

  private Vector squares(Name field) {
    return new Evaluator(chain)
        .values(new Operation(Sign.TIMES, field, field), "its square")
        .vector;
  }

  private Vector missing(Vector numbers) {
    Vector missing = new Vector();
    chain.add(
        records -> {
          int first = 0;
          while (first < records.size && numbers.values[first] != ExactSum.ABSENT) {
            first++;
          }
          // Mostly none is missing, and then the zeros need not even be added.
          for (int row = 0;
              (first < records.size || !missing.isNeutral) && row < missing.values.length;
              row++) {
            missing.values[row] =
                first < records.size && numbers.values[row] == ExactSum.ABSENT ? 1 : 0;
          }
          missing.isNeutral = first == records.size;
        });
    return missing;
  }

  private Vector passed(boolean[] outcomes) {
    Vector passed = new Vector();
    chain.add(
        records -> {
          for (int row = 0; row < records.size; row++) {
            passed.values[row] = outcomes[row] ? 1 : 0;
          }
        });
    return passed;
  }

  private Vector listed(Vector numbers) {
    Vector lists = new Vector();
    chain.add(records -> NumberList.encode(records, numbers, lists));
    return lists;
  }

  private Vector ranked(State state) {
    String field = state.measure().field();
    Vector ranked = new Vector();
    Slices cells = chain.value(column(state));
    Vector values =
        state.style().isTyped() ? chain.values(column(state), state.style().type()).vector : null;
    if (state.style().type() == Type.TEXT) {
      ranked.texts = cells;
      chain.add(records -> ranked.bytes = records.bytes);
    } else if (values == null) {
      chain.add(rankOpenValues(field, StepChain.afterSteps(column(state)).style(), cells, ranked));
    } else {
      chain.add(records -> rank(records, cells, values, ranked));
    }
    return ranked;
  }

  private static void rank(Records records, Slices cells, Vector values, Vector ranked) {
    ranked.clearTexts();
    for (int row = 0; row < records.size; row++) {
      boolean missing = records.kind[row] == Batch.NONE || values.values[row] == ExactSum.ABSENT;
      int from = missing ? 0 : cells.from[row];
      RankedTexts.set(ranked, row, values, records.bytes, from, missing ? 0 : cells.to[row]);
    }
  }

  /**
   * Ranks the values of a field that the first rows do not show. The merge checks that all have one
   * type.
   */
  private static Records.Step rankOpenValues(
      String field, ValueStyle given, Slices cells, Vector ranked) {
    ValueStyle style = new ValueStyle(Type.OPEN, given.numbers(), given.times());
    Vector values = new Vector();
    return new Records.Step() {
      private TypeTrial trial;

      @Override
      public void apply(Records records) {
        trial = trial != null ? trial : new TypeTrial(style, records.totals.fields.traitsOf(field));
        ranked.clearTexts();
        for (int row = 0; row < records.size; row++) {
          Misfit misfit =
              records.kind[row] == Batch.NONE || cells.isEmpty(row)
                  ? Misfit.MISSING
                  : trial.read(records.bytes, cells.from[row], cells.to[row], values, row);
          if (misfit == null) {
            RankedTexts.set(ranked, row, values, records.bytes, cells.from[row], cells.to[row]);
          } else if (misfit == Misfit.MISSING) {
            ranked.texts.set(row, 0, 0);
          } else {
            VectorReader.reject(records, row, cells, misfit);
          }
        }
      }
    };
  }

  private Vector positioned(State state) {
    Vector texts = new Vector();
    Slices cells = chain.value(column(state));
    chain.add(
        records -> {
          ByteBuilder out = texts.clearTexts();
          for (int row = 0; row < records.size; row++) {
            int start = out.size();
            if (hasValue(records, row, cells, state.style())) {
              sink.appendPosition(records, row, out);
              out.addShort(records.bytes, cells.from[row], cells.to[row]);
            }
            texts.endText(row, start);
          }
        });
    return texts;
  }

  /** NA and its like are missing only among values of a type, since elsewhere NA may be Namibia. */
  private static boolean hasValue(Records records, int row, Slices cells, ValueStyle style) {
    return records.kind[row] != Batch.NONE
        && !cells.isEmpty(row)
        && !(style.isTyped() && MissingValue.isMark(records.bytes, cells.from[row], cells.to[row]));
  }

  /**
   * Each record's values, as a text of a {@link TextList}. Items are found in a branch, so that no
   * other state counts a record once for each.
   */
  Vector values(State state) {
    Vector lists = new Vector();
    chain.add(
        records -> {
          lists.clearTexts();
          Arrays.fill(lists.texts.from, 0, records.size, 0);
          Arrays.fill(lists.texts.to, 0, records.size, 0);
        });
    StepChain own = Steps.findItems(column(state).steps()) ? chain.branch() : chain;
    Slices cells = own.value(column(state));
    own.add(
        records -> {
          ByteBuilder out = lists.ownTexts;
          for (int row = 0; row < records.size; row++) {
            if (hasValue(records, row, cells, state.style())) {
              int record = own == chain ? row : own.originOf(row);
              int start = lists.texts.isEmpty(record) ? out.size() : lists.texts.from[record];
              TextList.append(records.bytes, cells.from[row], cells.to[row], out);
              lists.endText(record, start);
            }
          }
        });
    return lists;
  }
}
