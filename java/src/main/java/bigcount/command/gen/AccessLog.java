package bigcount.command.gen;

import bigcount.base.Ascii;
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
  private static final byte[] BEFORE_TIME = Ascii.bytes(" - - [");
  private static final byte[] MONTH_AND_YEAR = Ascii.bytes("/May/2022:");
  private static final byte[] AFTER_TIME = Ascii.bytes(" +0000] \"");
  private static final byte[] PROTOCOL = Ascii.bytes(" HTTP/1.1\" ");
  static final byte[][] METHODS =
      Vocabulary.of("GET", "GET", "GET", "GET", "GET", "GET", "POST", "HEAD");
  static final byte[][] FOLDERS = Vocabulary.of("/", "/shop/", "/api/v1/", "/blog/", "/static/");
  static final byte[][] STATUSES =
      Vocabulary.of("200", "200", "200", "200", "200", "200", "206", "302", "404", "500");
  private static final byte[][] REFERERS =
      Vocabulary.of(
          " \"-\" \"",
          " \"https://example.com/\" \"",
          " \"https://www.example.com/shop/\" \"",
          " \"https://search.example.org/\" \"");
  static final byte[][] AGENTS =
      Vocabulary.of(
          "Mozilla/5.0 (X11; Linux x86_64; rv:100.0) Firefox/100.0",
          "Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/101.0",
          "Mozilla/5.0 (iPhone; CPU iPhone OS 15_4) Safari/604.1",
          "ExampleBot/2.1 (+https://bot.example.net/about)",
          "curl/7.83.0");

  private final byte[][] pages = Vocabulary.words(1 << PAGE_OCTAVES);
  private final ByteBuilder time = new ByteBuilder(64);
  private final Dice dice;
  private final double secondsPerLine;
  private long lines;
  private int second = -1;

  AccessLog(Dice dice, long records) {
    this.dice = dice;
    secondsPerLine = (double) SECONDS / Math.max(records, 1);
  }

  @Override
  public void addRecord(ByteBuilder out) {
    addClient(dice, out);
    tick();
    out.add(time.array(), 0, time.size()).add(dice.pick(METHODS)).add(' ').add(dice.pick(FOLDERS));
    out.add(pages[(int) dice.rank(PAGE_OCTAVES) - 1]).add(PROTOCOL).add(dice.pick(STATUSES));
    out.add(' ')
        .addInteger(200 + dice.below(50_000))
        .add(dice.pick(REFERERS))
        .add(dice.pick(AGENTS));
    out.add('"').add('\n');
  }

  static void addClient(Dice dice, ByteBuilder out) {
    long client = Dice.scramble(dice.rank(CLIENT_OCTAVES));
    out.addInteger(1 + (client >>> 32) % 223);
    for (int shift = 0; shift < 24; shift += 8) {
      out.add('.').addInteger(client >>> shift & 0xFF);
    }
  }

  private void tick() {
    int now = (int) Math.min(lines++ * secondsPerLine, SECONDS - 1);
    if (now != second) {
      second = now;
      time.resize(0);
      time.add(BEFORE_TIME).addInteger(FIRST_DAY + now / DAY).add(MONTH_AND_YEAR);
      addTwoDigits(now % DAY / 3600).add(':');
      addTwoDigits(now / 60 % 60).add(':');
      addTwoDigits(now % 60).add(AFTER_TIME);
    }
  }

  private ByteBuilder addTwoDigits(int value) {
    return time.add('0' + value / 10).add('0' + value % 10);
  }
}
