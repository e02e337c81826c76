package bigcount.command.gen;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;

/** A web server's log in JSON Lines, laid out like Caddy's, from 10 May 2022 on. */
final class JsonLog implements Shape {
  private static final long FIRST_MILLISECOND = 1_652_140_800_000L;
  private static final int LONGEST_GAP_MILLISECONDS = 87;
  private static final int PAGE_OCTAVES = 12;
  private static final byte[] START = Ascii.bytes("{\"level\":\"info\",\"ts\":");
  private static final byte[] CLIENT = Ascii.bytes(",\"request\":{\"remote_ip\":\"");
  private static final byte[] METHOD = Ascii.bytes("\",\"method\":\"");
  private static final byte[] URI = Ascii.bytes("\",\"host\":\"example.com\",\"uri\":\"");
  private static final byte[] AGENT = Ascii.bytes("\",\"headers\":{\"User-Agent\":[\"");
  private static final byte[] DURATION = Ascii.bytes("},\"duration\":");
  private static final byte[] SIZE = Ascii.bytes(",\"size\":");
  private static final byte[] STATUS = Ascii.bytes(",\"status\":");

  /** Lines differ in their members, and some have escapes, as in a real log. */
  private static final byte[][] LAST_HEADERS =
      Vocabulary.of(
          "\"]}",
          "\"]}",
          "\"]}",
          "\"]}",
          "\"]}",
          "\"]}",
          "\"],\"Referer\":[\"https://example.com/\"]}",
          "\"],\"If-None-Match\":[\"\\\"5e1f\\\"\"]}");

  private final byte[][] pages = Vocabulary.words(1 << PAGE_OCTAVES);
  private final Dice dice;
  private long millisecond = FIRST_MILLISECOND;

  JsonLog(Dice dice) {
    this.dice = dice;
  }

  @Override
  public void addRecord(ByteBuilder out) {
    millisecond += dice.below(LONGEST_GAP_MILLISECONDS);
    addDecimal(millisecond, 1000, out.add(START));
    AccessLog.addClient(dice, out.add(CLIENT));
    out.add(METHOD).add(dice.pick(AccessLog.METHODS)).add(URI).add(dice.pick(AccessLog.FOLDERS));
    out.add(pages[(int) dice.rank(PAGE_OCTAVES) - 1]).add(AGENT).add(dice.pick(AccessLog.AGENTS));
    addDecimal(
        100 * dice.rank(14) + dice.below(100),
        1_000_000,
        out.add(dice.pick(LAST_HEADERS)).add(DURATION));
    out.add(SIZE).addInteger(200 + dice.below(50_000));
    out.add(STATUS).add(dice.pick(AccessLog.STATUSES)).add('}').add('\n');
  }

  /** Adds a quotient whose divisor is a power of ten. */
  private static void addDecimal(long value, int divisor, ByteBuilder out) {
    out.addInteger(value / divisor).add('.');
    for (int place = divisor / 10; place > 0; place /= 10) {
      out.add('0' + (int) (value / place % 10));
    }
  }
}
