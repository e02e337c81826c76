package bigcount.command.describe;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.SizedNumber;
import bigcount.engine.group.PositionedSink;
import bigcount.engine.merge.MergeInput;
import bigcount.format.Column;
import bigcount.format.Layout;
import bigcount.query.OtherFields;
import bigcount.query.StepChain;
import bigcount.value.Misfit;
import bigcount.value.ValueStyle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BinaryOperator;

/** The fields of all inputs, in the order in which they were first seen. */
final class KnownFields {
  /** A field's type by the first rows, and what all threads find in its values. */
  static final class Found {
    final ValueStyle style;
    final Set<String> seen = Collections.synchronizedSet(new TreeSet<>());

    /** Null unless some value can be read in two ways. */
    volatile Misfit doubt;

    Found(ValueStyle style) {
      this.style = style;
    }
  }

  private final long seed;
  private final Map<Long, Found> found = new HashMap<>();

  /** For the members of JSON and logfmt that the first rows do not show. */
  private ValueStyle ofOtherMembers = ValueStyle.TEXT;

  /** Where each was first seen, as bytes that sort in input order. */
  private final Map<FieldName, byte[]> positions = new HashMap<>();

  KnownFields(MergeInput input, List<Layout> layouts) {
    seed = input.merge().partitioning().seed();

    for (int number = 0; number < layouts.size(); number++) {
      if (number > 0 && layouts.get(number) == layouts.get(number - 1)) {
        continue;
      }

      int place = 0;
      for (Map.Entry<FieldName, Column> field : FieldName.in(layouts.get(number)).entrySet()) {
        ByteBuilder position = new ByteBuilder(0);
        PositionedSink.appendPosition(number, place++, position);
        note(field.getKey(), position.toArray());
        found.putIfAbsent(
            field.getKey().id(seed), new Found(StepChain.afterSteps(field.getValue()).style()));
      }
      noteMembers(layouts.get(number).members());
    }
  }

  private void noteMembers(List<Column> members) {
    for (int index = 1; index < members.size(); index++) {
      FieldName name = new FieldName(FieldName.textOf(members.get(index)), 0);
      found.putIfAbsent(name.id(seed), new Found(members.get(index).style()));
    }
    ofOtherMembers = members.isEmpty() ? ofOtherMembers : members.get(0).style();
  }

  private synchronized void note(FieldName name, byte[] position) {
    positions.merge(name, position, BinaryOperator.minBy(Arrays::compareUnsigned));
    OtherFields.checkCount(positions.size());
  }

  /** Takes a row that a {@link PathCounter} wrote for a name. */
  void addNameRow(byte[] bytes, int from, int to) {
    int name = SizedNumber.skip(bytes, PositionedSink.skipPosition(bytes, from + 1));
    note(new FieldName(Ascii.text(bytes, name, to), 0), Arrays.copyOfRange(bytes, from + 1, name));
  }

  synchronized Found found(long id) {
    return found.computeIfAbsent(id, unseen -> new Found(ofOtherMembers));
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
