package bigcount.command.gen;

import bigcount.base.ByteBuilder;

/** 11-digit mobile numbers: a carrier's prefix, one of its exchanges, and four free digits. */
record Phones(Dice dice) implements Shape {
  private static final int[] PREFIXES = {
    138, 139, 136, 135, 137, 186, 159, 158, 150, 151, 188, 189, 133, 130, 131, 132, 152, 155, 156,
    157, 180, 181, 182, 183, 185, 187, 177, 176, 173, 199
  };
  private static final int EXCHANGES_IN_USE = 4000;

  @Override
  public void addRecord(ByteBuilder out) {
    // The smaller of two draws favours the first prefixes.
    int prefix = PREFIXES[Math.min(dice.below(PREFIXES.length), dice.below(PREFIXES.length))];
    int exchange = (prefix * 271 + dice.below(EXCHANGES_IN_USE)) % 10_000;
    out.addInteger(prefix * 100_000_000L + exchange * 10_000L + dice.below(10_000)).add('\n');
  }
}
