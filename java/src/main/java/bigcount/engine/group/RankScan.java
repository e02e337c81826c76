package bigcount.engine.group;

import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.SortableNumber;
import bigcount.base.Words;
import bigcount.value.key.Tuple;

/** The second step of a {@link Ranking}: hands on the first of each group's sorted candidates. */
final class RankScan extends GroupScan {
  private final Ranking ranking;
  private final Ranking.Reader reader;
  private final Batch ranked = new Batch();
  private final ByteBuilder key = new ByteBuilder(0);
  private final ByteBuilder negated = new ByteBuilder(0);
  private final ByteBuilder weight = new ByteBuilder(0);

  /** The last row's weight, as it stands in the tuple. */
  private final ByteBuilder stored = new ByteBuilder(0);

  private GroupTotals totals;
  private long seen;

  RankScan(Ranking ranking, Ranking.Reader reader) {
    this.ranking = ranking;
    this.reader = reader;
    ranked.size = 1;
    ranked.kind[0] = Batch.TEXT;
  }

  @Override
  protected void add(Batch batch, int row, int keyFrom) {
    int to = batch.to[row];
    if (batch.bytes[keyFrom] == Ranking.TOTALS) {
      totals = GroupTotals.of(batch, row);
      return;
    }
    if (seen++ == 0) {
      reader.startGroup(group, totals);
    }
    int weightEnd = Tuple.fieldEnd(batch.bytes, keyFrom, to);
    boolean sameWeight =
        weightEnd - keyFrom == stored.size()
            && Words.same(batch.bytes, keyFrom, stored.array(), 0, stored.size());
    if (seen > ranking.limit() || ranking.onlyHighest() && seen > 1 && !sameWeight) {
      return;
    }
    if (!sameWeight) {
      takeWeight(batch.bytes, keyFrom, weightEnd);
    }
    key.resize(0);
    key.addShort(batch.bytes, batch.from[row], keyFrom).addShort(batch.bytes, weightEnd + 1, to);
    ranked.bytes = key.array();
    ranked.to[0] = key.size();
    reader.add(ranked, weight);
  }

  private void takeWeight(byte[] bytes, int from, int to) {
    stored.resize(0);
    stored.add(bytes, from, to);
    negated.resize(0);
    SortableNumber.appendText(bytes, from, to, negated);
    int sign = (bytes[from] & 0xFF) - SortableNumber.ZERO;
    weight.resize(0);
    if (sign > 0) {
      weight.add('-');
    }
    weight.add(negated.array(), sign < 0 ? 1 : 0, negated.size());
  }

  @Override
  protected void endGroup() {
    reader.endGroup();
    seen = 0;
  }
}
