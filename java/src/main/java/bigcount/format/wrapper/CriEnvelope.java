package bigcount.format.wrapper;

import bigcount.base.Ascii;
import bigcount.base.Search;
import bigcount.base.Words;

/** The lines of containerd and CRI-O: a time, the stream, F or P for full or partial, the text. */
final class CriEnvelope extends Envelope {
  private static final long OUT = Words.get(Words.padded(Ascii.bytes(" stdout ")), 0);
  private static final long ERR = Words.get(Words.padded(Ascii.bytes(" stderr ")), 0);
  private static final int SHORTEST_TIME = "2024-03-04T10:00:00Z".length();

  @Override
  boolean open(byte[] bytes, int from, int to) {
    int blank = Search.indexOf(bytes, from + SHORTEST_TIME, to, ' ');
    int tag = blank + Long.BYTES;
    if (tag >= to || bytes[from + 4] != '-' || bytes[from + 10] != 'T' || bytes[from + 13] != ':') {
      return false;
    }
    long name = Words.get(bytes, blank);
    stream = name == ERR ? STDERR : STDOUT;
    isPartial = bytes[tag] == 'P';
    // The format has room for further tags, behind colons.
    int tagEnd = bytes[tag + 1] == ':' ? Search.indexOf(bytes, tag, to, ' ') : tag + 1;
    textFrom = Math.min(to, tagEnd + 1);
    return (name == OUT || name == ERR)
        && (isPartial || bytes[tag] == 'F')
        && (tagEnd == to || bytes[tagEnd] == ' ');
  }
}
