package bigcount.command.describe;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.SizedNumber;
import bigcount.engine.aggregate.InputPosition;
import bigcount.engine.merge.MergeInput;
import bigcount.format.Column;
import bigcount.format.Layout;
import bigcount.query.OtherFields;
import bigcount.query.StepChain;
import bigcount.value.key.KeyShape;
import bigcount.value.number.NumberStyle;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The fields of all inputs, in the order in which they were first seen. */
final class KnownFields {
  /** For JSON and logfmt, whose numbers have a decimal point. */
  private final Column ofPaths;

  private final long seed;
  private final Long2ObjectOpenHashMap<Column> columns = new Long2ObjectOpenHashMap<>();

  /** Where each was first seen, as bytes that sort in input order. */
  private final Map<FieldName, byte[]> positions = new HashMap<>();

  KnownFields(MergeInput input, int asked) {
    seed = input.merge().partitioning().seed();
    List<Layout> layouts = input.inputs().layouts();
    ofPaths = layouts.get(0).column(KeyShape.WHOLE_RECORD).withNumbers(NumberStyle.LIKELY_POINT);
    InputPosition start = new InputPosition(0);
    for (int number = 0; number < layouts.size(); number++) {
      if (number > 0 && layouts.get(number) == layouts.get(number - 1)) {
        continue;
      }
      start.startInput(number);
      int place = 0;
      for (Map.Entry<FieldName, Column> field :
          FieldName.in(layouts.get(number), asked).entrySet()) {
        ByteBuilder position = new ByteBuilder(0);
        start.append(place++, position);
        note(field.getKey(), position.toArray());
        columns.putIfAbsent(field.getKey().id(seed), StepChain.afterSteps(field.getValue()));
      }
    }
  }

  private synchronized void note(FieldName name, byte[] position) {
    byte[] known = positions.get(name);
    if (known == null || Arrays.compareUnsigned(position, known) < 0) {
      positions.put(name, position);
    }
    OtherFields.checkCount(positions.size());
  }

  /** Takes a row that a {@link PathCounter} wrote for a name. */
  void addNameRow(byte[] bytes, int from, int to) {
    int name = SizedNumber.skip(bytes, InputPosition.skip(bytes, from + 1));
    note(new FieldName(Ascii.text(bytes, name, to), 0), Arrays.copyOfRange(bytes, from + 1, name));
  }

  /** How the numbers and times of a field are written. */
  Column columnOf(long id) {
    return columns.getOrDefault(id, ofPaths);
  }

  /** By their ids. */
  Map<Long, FieldName> inOrder() {
    List<FieldName> names = new ArrayList<>(positions.keySet());
    names.sort((a, b) -> Arrays.compareUnsigned(positions.get(a), positions.get(b)));
    Map<Long, FieldName> fields = new LinkedHashMap<>();
    for (FieldName name : names) {
      if (fields.put(name.id(seed), name) != null) {
        throw Failure.tryAgain("two fields drew the same number, which next to never happens");
      }
    }
    return fields;
  }
}
