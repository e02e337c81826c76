package bigcount.print.report;

import java.math.BigDecimal;

/** Ranges that follow each other, and together cover some numbers. */
public interface Scale {
  int count();

  /** The lowest number of a range. That of one past the last is above every number. */
  BigDecimal start(int bin);

  int indexOf(BigDecimal value);

  /** Whether each range can hold only one integer. */
  boolean oneValueEach();
}
