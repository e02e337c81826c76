package bigcount.format.wrapper;

import bigcount.format.log.Prefixes;

/** The lines that have only some words in front. */
final class PrefixEnvelope extends Envelope {
  private final Wrapper wrapper;
  private final Prefixes prefixes = new Prefixes();

  PrefixEnvelope(Wrapper wrapper) {
    this.wrapper = wrapper;
  }

  @Override
  boolean open(byte[] bytes, int from, int to) {
    int behindName = wrapper == Wrapper.NONE ? from : Prefixes.skipName(bytes, from, to);
    textFrom =
        switch (wrapper) {
          case TIMESTAMPS -> Prefixes.skipTimestamp(bytes, behindName, to);
          case SYSLOG -> prefixes.skipSyslog(bytes, behindName, to);
          default -> behindName;
        };
    return textFrom > from;
  }
}
