package bigcount.format.wrapper;

import bigcount.base.Sizes;
import bigcount.format.Records;
import java.util.Locale;

/** What another program has put around each line of a log. */
public enum Wrapper {
  NONE("none"),
  CRI("CRI, with its partial lines joined"),
  DOCKER("Docker's json-file, with its partial lines joined"),
  /** Log shippers keep Docker's members, but take the newline off a whole line. */
  JSON("JSON with a whole line in its member log"),
  /** The name that kubectl logs --prefix or docker compose logs writes, and any colours. */
  PREFIX("a container's name, or colours"),
  /** As {@link #PREFIX}, and then the time that --timestamps writes. */
  TIMESTAMPS("a timestamp"),
  SYSLOG("a syslog prefix");

  /** Docker cuts a line only after so many bytes. */
  private static final int DOCKER_PIECE = 16 * Sizes.KB;

  public final String description;

  Wrapper(String description) {
    this.description = description;
  }

  /** What --wrapper calls it. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether some lines of JSON are those of {@link #DOCKER}, and not of {@link #JSON}. */
  public static boolean keepsNewlines(Records lines) {
    Envelope envelope = DOCKER.newEnvelope();
    int shortPieces = 0;
    for (int row = 0; row < lines.size; row++) {
      if (envelope.read(lines.bytes, lines.from[row], lines.to[row])) {
        if (!envelope.isPartial) {
          return true;
        }
        shortPieces += lines.length(row) < DOCKER_PIECE ? 1 : 0;
      }
    }
    return shortPieces == 0;
  }

  /** Whether a long line comes in pieces, each on a line of its own. */
  boolean cutsLines() {
    return this == CRI || this == DOCKER;
  }

  /** Whether the line inside is a JSON string. */
  public boolean isJson() {
    return this == DOCKER || this == JSON;
  }

  Envelope newEnvelope() {
    return switch (this) {
      case CRI -> new CriEnvelope();
      case DOCKER, JSON -> new JsonEnvelope(this == DOCKER);
      case NONE, PREFIX, TIMESTAMPS, SYSLOG -> new PrefixEnvelope(this);
    };
  }

  /** Whether most of some lines have it. */
  public boolean isAround(Records lines) {
    Envelope envelope = newEnvelope();
    int wrapped = 0;
    int filled = 0;
    for (int row = 0; row < lines.size; row++) {
      filled += lines.length(row) > 0 ? 1 : 0;
      wrapped += envelope.read(lines.bytes, lines.from[row], lines.to[row]) ? 1 : 0;
    }
    return 2 * wrapped >= filled && wrapped > 0;
  }
}
