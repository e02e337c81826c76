package bigcount.base;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.support.Choices;
import java.math.BigDecimal;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class OrderCodeTest {
  private static BigDecimal number(Choices luck) {
    BigDecimal digits = new BigDecimal(luck.pick("", "-") + luck.digits(luck.size(24)));
    return digits.movePointLeft(luck.oneIn(8) ? luck.below(90) - 45 : luck.below(19));
  }

  private static long code(BigDecimal number) {
    Vector vector = new Vector();
    vector.set(0, number);
    return OrderCode.of(vector, 0);
  }

  @Property(tries = 5000)
  void codesSortAsTheirNumbersDo(@ForAll long seed) {
    Choices luck = new Choices(seed);
    BigDecimal first = number(luck);
    BigDecimal second =
        luck.oneIn(2) ? number(luck) : first.add(first.ulp().movePointLeft(luck.below(6)));
    if (code(first) == code(second) && first.compareTo(second) != 0) {
      assertTrue(!OrderCode.isExact(code(first)), first + " and " + second);
    } else {
      assertEquals(first.compareTo(second), Long.compare(code(first), code(second)));
    }
    if (OrderCode.isExact(code(first))) {
      assertEquals(0, first.compareTo(OrderCode.toBigDecimal(code(first))), first.toString());
    }
  }
}
