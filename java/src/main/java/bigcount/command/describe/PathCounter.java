package bigcount.command.describe;

import bigcount.base.Ascii;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.SizedNumber;
import bigcount.base.Words;
import bigcount.engine.group.PositionedSink;
import bigcount.engine.group.ValueCounters;
import bigcount.format.RecordFormat;
import bigcount.format.Records;
import bigcount.format.ValueWalker;
import bigcount.format.json.JsonFormat;
import bigcount.format.json.PlainValues;
import bigcount.format.log.LogfmtValues;
import bigcount.format.wrapper.WrappedFormat;
import bigcount.query.OtherFields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Counts every plain value of JSON or logfmt, on one thread. A new path also gets a row with its
 * name, which is the byte {@link FieldName#NAME_ROW}, where the path was first seen, its place
 * among that record's values, and the name.
 */
final class PathCounter implements Records.Step, ValueWalker.Reader {
  private static final class Member {
    byte[] path;
    long id;
    ValueCounters.Lane lane;

    /** What followed it last time, and so most likely follows it now. */
    Member next;

    /** Its value in the record in hand. A later member with the same path replaces it. */
    boolean present;

    int from;
    int to;
  }

  private final ValueCounters counters;
  private final PositionedSink sink;
  private final long seed;
  private final ValueWalker walker;
  private final Map<String, Member> members = new HashMap<>();
  private final List<Member> inRecord = new ArrayList<>();
  private final Member beforeFirst = new Member();
  private Member last;

  /** Where the record in hand stands in the inputs. */
  private Batch batch;

  private int inHand;

  /** The format must be one that {@link RecordFormat#hasMembers}. */
  PathCounter(RecordFormat format, ValueCounters counters, PositionedSink sink, long seed) {
    this.counters = counters;
    this.sink = sink;
    this.seed = seed;
    RecordFormat inside = format instanceof WrappedFormat wrapped ? wrapped.inside() : format;
    walker = inside instanceof JsonFormat ? new PlainValues(this) : new LogfmtValues(this);
  }

  @Override
  public void apply(Records records) {
    for (int row = 0; row < records.size; row++) {
      if (records.kind[row] == Batch.NONE) {
        continue;
      }
      last = beforeFirst;
      batch = records;
      inHand = row;
      walker.walk(records, row);
      for (int index = 0; index < inRecord.size(); index++) {
        Member member = inRecord.get(index);
        member.present = false;
        if (member.from < member.to) {
          DescribeSink.count(member.id, records.bytes, member.from, member.to, member.lane);
        }
      }
      inRecord.clear();
    }
  }

  @Override
  public void read(ByteBuilder path, int from, int to) {
    Member member = last.next;
    if (member == null
        || member.path.length - Words.SLACK != path.size()
        || !Words.same(member.path, 0, path.array(), 0, path.size())) {
      member = find(path);
      last.next = member;
    }
    if (!member.present) {
      member.present = true;
      inRecord.add(member);
    }
    member.from = from;
    member.to = to;
    last = member;
  }

  private Member find(ByteBuilder path) {
    String name = Ascii.text(path.array(), 1, path.size());
    Member member = members.get(name);
    if (member == null) {
      member = new Member();
      member.path = Words.padded(path.array(), 0, path.size());
      member.id = new FieldName(name, 0).id(seed);
      member.lane = counters.laneOf(members.size());
      members.put(name, member);
      OtherFields.checkCount(members.size());
      ByteBuilder row = member.lane.keys;

      sink.appendPosition(batch, inHand, row.add(FieldName.NAME_ROW));
      SizedNumber.append(inRecord.size(), row);
      row.add(path.array(), 1, path.size());
      member.lane.endKey();
    }
    return member;
  }
}
