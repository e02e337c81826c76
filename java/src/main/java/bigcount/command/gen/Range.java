package bigcount.command.gen;

/** Integers from low to high, ends included. */
record Range(long low, long high) {
  long draw(Dice dice) {
    return low + dice.belowUnsigned(high - low + 1);
  }
}
