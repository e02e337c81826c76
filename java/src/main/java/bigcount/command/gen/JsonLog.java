package bigcount.command.gen;

import bigcount.base.ByteBuilder;

/** A web server's log in JSON Lines, laid out like Caddy's, from 10 May 2022 on. */
final class JsonLog implements Shape {
  private static final long FIRST_MILLISECOND = 1_652_140_800_000L;
  private static final int LONGEST_GAP_MILLISECONDS = 87;

  /** Lines differ in their members, and some have escapes, as in a real log. */
  private static final String[] LAST_HEADERS = {
    ",\"Referer\":[\"https://example.com/\"]", ",\"If-None-Match\":[\"\\\"5e1f\\\"\"]"
  };

  private final Dice dice;
  private long millisecond = FIRST_MILLISECOND;

  JsonLog(Dice dice) {
    this.dice = dice;
  }

  @Override
  public void addRecord(ByteBuilder out) {
    millisecond += dice.below(LONGEST_GAP_MILLISECONDS);
    addDecimal(millisecond, 1000, out.add("{\"level\":\"info\",\"ts\":"));
    AccessLog.addClient(dice, out.add(",\"request\":{\"remote_ip\":\""));
    out.add("\",\"method\":\"").add(dice.pick(AccessLog.METHODS));
    AccessLog.addPath(dice, out.add("\",\"host\":\"example.com\",\"uri\":\""));
    out.add("\",\"headers\":{\"User-Agent\":[\"").add(dice.pick(AccessLog.AGENTS)).add("\"]");
    long microseconds = 100 * dice.rank(14) + dice.below(100);
    int header = dice.below(8) - 6;
    out.add(header < 0 ? "" : LAST_HEADERS[header]);
    addDecimal(microseconds, 1_000_000, out.add("}},\"duration\":"));
    out.add(",\"size\":").addInteger(200 + dice.below(50_000));
    out.add(",\"status\":").addInteger(dice.pick(AccessLog.STATUSES)).add("}\n");
  }

  /** Adds a quotient whose divisor is a power of ten. */
  private static void addDecimal(long value, int divisor, ByteBuilder out) {
    out.addInteger(value / divisor).add('.');
    for (int place = divisor / 10; place > 0; place /= 10) {
      out.add('0' + (int) (value / place % 10));
    }
  }
}
