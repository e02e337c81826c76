package bigcount.command.gen;

import bigcount.base.ByteBuilder;

/** A web server's log in the combined format, in time order from 10 to 12 May 2022. */
final class AccessLog implements Shape {
  static final int TYPICAL_LENGTH = 155;
  private static final int FIRST_DAY = 10;
  private static final int DAY = 86_400;
  private static final int SECONDS = 3 * DAY;

  /** Makes about 1.2 million different addresses in 12 million lines. */
  private static final double CLIENT_OCTAVES = 20.9;

  private static final int PAGE_OCTAVES = 12;
  private static final byte[][] PAGES = Vocabulary.words(1 << PAGE_OCTAVES);
  private static final String[] FOLDERS = {"/", "/shop/", "/api/v1/", "/blog/", "/static/"};
  static final String[] METHODS = {"GET", "GET", "GET", "GET", "GET", "GET", "POST", "HEAD"};
  static final Integer[] STATUSES = {200, 200, 200, 200, 200, 200, 206, 302, 404, 500};
  private static final String[] REFERERS = {
    "-", "https://example.com/", "https://www.example.com/shop/", "https://search.example.org/"
  };
  static final String[] AGENTS = {
    "Mozilla/5.0 (X11; Linux x86_64; rv:100.0) Firefox/100.0",
    "Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/101.0",
    "Mozilla/5.0 (iPhone; CPU iPhone OS 15_4) Safari/604.1",
    "ExampleBot/2.1 (+https://bot.example.net/about)",
    "curl/7.83.0"
  };

  private final Dice dice;
  private final double secondsPerLine;
  private long lines;

  AccessLog(Dice dice, long records) {
    this.dice = dice;
    secondsPerLine = (double) SECONDS / Math.max(records, 1);
  }

  @Override
  public void addRecord(ByteBuilder out) {
    addClient(dice, out);
    int now = (int) Math.min(lines++ * secondsPerLine, SECONDS - 1);
    out.add(" - - [").addInteger(FIRST_DAY + now / DAY).add("/May/2022");
    for (int part : new int[] {now % DAY / 3600, now / 60 % 60, now % 60}) {
      out.add(':').add('0' + part / 10).add('0' + part % 10);
    }
    addPath(dice, out.add(" +0000] \"").add(dice.pick(METHODS)).add(' '));
    out.add(" HTTP/1.1\" ").addInteger(dice.pick(STATUSES));
    out.add(' ').addInteger(200 + dice.below(50_000));
    out.add(" \"").add(dice.pick(REFERERS)).add("\" \"").add(dice.pick(AGENTS)).add("\"\n");
  }

  static void addClient(Dice dice, ByteBuilder out) {
    long client = Dice.scramble(dice.rank(CLIENT_OCTAVES));
    out.addInteger(1 + (client >>> 32) % 223);
    for (int shift = 0; shift < 24; shift += 8) {
      out.add('.').addInteger(client >>> shift & 0xFF);
    }
  }

  static void addPath(Dice dice, ByteBuilder out) {
    out.add(dice.pick(FOLDERS)).add(PAGES[(int) dice.rank(PAGE_OCTAVES) - 1]);
  }
}
