package bigcount.command.gen;

import bigcount.base.ByteBuilder;

/** Evenly spread integers, one to a line. */
record Ints(Dice dice, Range range) implements Shape {
  static final Range USUAL = new Range(0, 0xFFFFFFFFL);

  @Override
  public void addRecord(ByteBuilder out) {
    out.addInteger(range.draw(dice)).add('\n');
  }
}
