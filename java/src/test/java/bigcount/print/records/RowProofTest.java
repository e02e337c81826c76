package bigcount.print.records;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import bigcount.base.Failure;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.format.Layout;
import java.util.List;
import org.junit.jupiter.api.Test;

class RowProofTest {
  @Test
  void everyRecordMustBeWrittenOrDropped() {
    Totals read = new Totals();
    read.add(Outcome.COUNTED, 10);
    read.add(Outcome.LACKING, 2);
    read.add(Outcome.FILTERED, 3);
    RowProof proof = new RowProof(read, List.of(Layout.ofLines()));
    assertEquals("rows: 8 written, 7 dropped (4 by key, 3 filtered)", proof.account(8, 4, true));
    assertThrows(Failure.class, () -> proof.account(7, 4, true));
    assertThrows(Failure.class, () -> proof.account(8, 4, false));
  }
}
