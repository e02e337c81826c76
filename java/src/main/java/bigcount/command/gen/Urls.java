package bigcount.command.gen;

import bigcount.base.Ascii;
import bigcount.base.ByteBuilder;

/** Lines of 64 bytes. The pages drawn from depend on the amount alone, so two seeds overlap. */
final class Urls implements Shape {
  static final int LINE_LENGTH = 64;

  /** With four pages for each record, 88% of the records are different. */
  private static final int PAGES_PER_RECORD = 4;

  private static final int ID_LENGTH = 13;
  private static final byte[] ID_DIGITS = Ascii.bytes("0123456789abcdefghjkmnpqrstvwxyz");
  private static final String[] DOMAINS = {".example.com/", ".example.org/", ".example.net/"};

  private final byte[][] hosts = Vocabulary.words(200);
  private final byte[][] folders = Vocabulary.words(2000);
  private final Dice dice;
  private final long pages;

  Urls(Dice dice, long records) {
    this.dice = dice;
    pages = Math.min(records, Long.MAX_VALUE / PAGES_PER_RECORD) * PAGES_PER_RECORD;
  }

  @Override
  public void addRecord(ByteBuilder out) {
    Dice spelling = new Dice(dice.between(0, pages - 1));
    int pathEnd = out.size() + LINE_LENGTH - ID_LENGTH - 2;
    out.add("https://").add(spelling.pick(hosts)).add(spelling.pick(DOMAINS));
    while (out.size() < pathEnd) {
      out.add(spelling.pick(folders)).add('/');
    }
    out.resize(out.array()[pathEnd - 1] == '/' ? pathEnd - 1 : pathEnd);
    while (out.size() < pathEnd) {
      out.add('s');
    }
    out.add('/');
    long id = spelling.next();
    for (int i = 0; i < ID_LENGTH; i++, id >>>= 5) {
      out.add(ID_DIGITS[(int) id & 31]);
    }
    out.add('\n');
  }
}
