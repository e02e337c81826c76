package bigcount.command.gen;

import bigcount.base.ByteBuilder;

/** A CSV of orders. Some fields are quoted, with commas, quotes or a newline inside. */
final class Orders implements Shape {
  static final String HEADER = "id,name,city,amount,note\n";

  private static final int CITY_OCTAVES = 12;

  private final byte[][] names = Vocabulary.names(5000);
  private final byte[][] cities = Vocabulary.names(1 << CITY_OCTAVES);
  private final Dice dice;
  private long id;

  Orders(Dice dice) {
    this.dice = dice;
  }

  @Override
  public void addRecord(ByteBuilder out) {
    out.addInteger(++id).add(',');
    if (dice.below(10) == 0) {
      out.add('"').add(dice.pick(names)).add(',').add(' ').add(dice.pick(names)).add('"');
    } else {
      out.add(dice.pick(names));
    }
    int city = (int) dice.rank(CITY_OCTAVES) - 1;
    if (city % 16 == 5) {
      out.add(',').add('"').add(cities[city]).add(", North\"");
    } else {
      out.add(',').add(cities[city]);
    }
    out.add(',').addInteger(dice.below(500)).add('.');
    out.add('0' + dice.below(10)).add('0' + dice.below(10)).add(',');
    int percent = dice.below(100);
    if (percent < 1) {
      out.add("\"ring twice,\nthen wait\"");
    } else if (percent < 60) {
      out.add(percent < 6 ? "\"marked \"\"gift\"\"\"" : "paid");
    }
    out.add('\n');
  }
}
