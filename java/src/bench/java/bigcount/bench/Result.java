package bigcount.bench;

/** One case's measurement. A failed case has no time. */
record Result(String name, String input, long seed, double seconds, Footprint peak, Peer peer) {
  static final String HEADER =
      "case\tinput\tseed\tseconds\tmemory_bytes\ttemporary_bytes\tpeer\tpeer_seconds\tsource_seconds\tnote";

  /** A command that takes at most this many times its source's time is bound by it. */
  private static final double SOURCE_MARGIN = 1.2;

  /**
   * The fastest peer, and a note on the others. The name is empty if none ran.
   *
   * @param sourceSeconds what the input's source takes alone, or 0
   */
  record Peer(String name, double seconds, double sourceSeconds, String note) {
    static final Peer NONE = new Peer("", 0, 0, "");
  }

  static Result failure(String name, long seed) {
    return new Result(name, "", seed, 0, new Footprint(0, 0), Peer.NONE);
  }

  static Result parse(String line) {
    String[] cells = line.split("\t", -1);
    return new Result(
        cells[0],
        cells[1],
        Long.parseLong(cells[2]),
        Double.parseDouble(cells[3]),
        new Footprint(Long.parseLong(cells[4]), Long.parseLong(cells[5])),
        new Peer(cells[6], Double.parseDouble(cells[7]), Double.parseDouble(cells[8]), cells[9]));
  }

  String toLine() {
    return "%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s"
        .formatted(
            name,
            input,
            seed,
            seconds,
            peak.memory(),
            peak.disk(),
            peer.name(),
            peer.seconds(),
            peer.sourceSeconds(),
            peer.note());
  }

  boolean failed() {
    return seconds == 0;
  }

  boolean hasPeer() {
    return !peer.name().isEmpty();
  }

  double ratio() {
    return peer.seconds() / seconds;
  }

  boolean meets(Case row) {
    return hasPeer() && ratio() >= row.target() && !overCap(row);
  }

  String verdict(Case row) {
    if (failed()) {
      return "failed";
    }
    if (overCap(row)) {
      return "over the cap";
    }
    if (!hasPeer()) {
      return row.target() == 0 ? "under the cap" : "no peer";
    }
    if (meets(row)) {
      return "met";
    }
    return seconds <= SOURCE_MARGIN * peer.sourceSeconds() ? "bound by its source" : "missed";
  }

  private boolean overCap(Case row) {
    return !row.cap().equals(Case.NO_CAP) && peak.memory() > Units.capBytes(row.cap());
  }
}
