package bigcount.io.countfile;

import static bigcount.io.source.SavedFile.TRAILER_SIZE;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import bigcount.base.FileBytes;
import bigcount.io.source.SavedFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/**
 * What count files and indexes share, all big-endian:
 *
 * <pre>
 * header   magic (8 bytes), format version (4)
 * blocks
 * footer
 * trailer  offset of the footer (8), its length (4), its CRC-32C xor (version - 1) (4)
 * </pre>
 *
 * <p>The version is part of the checksum, so that damage cannot turn one version into another.
 *
 * @param version the one that is written; every one from 1 up to it is read
 * @param noun what messages call such a file
 */
public record Envelope(String magic, int version, String noun) {
  public static final int HEADER_SIZE = 12;

  /** A footer that has passed its checksum, and the format version of its file. */
  public record Footer(int version, byte[] bytes) {}

  /** Also if the header is cut short or has one byte wrong: such a file must not pass for text. */
  public boolean opens(byte[] bytes, int size) {
    byte[] expected = header();
    int wrong = 0;
    for (int at = 0; at < Math.min(size, HEADER_SIZE - 1); at++) {
      wrong += bytes[at] == expected[at] ? 0 : 1;
    }
    return size > 0 && wrong <= (size < HEADER_SIZE ? 0 : 1);
  }

  public byte[] header() {

    return ByteBuffer.allocate(HEADER_SIZE).put(Ascii.bytes(magic)).putInt(version).array();
  }

  public byte[] trailer(long footerOffset, byte[] footer) {
    return ByteBuffer.allocate(TRAILER_SIZE)
        .putLong(footerOffset)
        .putInt(footer.length)
        .putInt(checksum(footer, version))
        .array();
  }

  private static int checksum(byte[] footer, int version) {
    return FileBytes.checksum(footer, 0, footer.length) ^ (version - 1);
  }

  /** Checks everything but the blocks. */
  public Footer read(String name, FileChannel file) throws IOException {
    byte[] header = new byte[HEADER_SIZE];
    byte[] trailer = new byte[TRAILER_SIZE];
    long size = file.size();
    FileBytes.read(file, 0, header, 0, HEADER_SIZE);
    boolean trailerFits =
        size >= HEADER_SIZE + TRAILER_SIZE
            && FileBytes.read(file, size - TRAILER_SIZE, trailer, 0, TRAILER_SIZE)
            && SavedFile.endsWithTrailer(trailer, TRAILER_SIZE, size);
    boolean lostItsStart = trailerFits && !SavedFile.opens(header, HEADER_SIZE);
    if (!lostItsStart && !opens(header, (int) Math.min(size, HEADER_SIZE))) {
      throw new Failure(name + " is no bigcount " + noun);
    }
    if (size < HEADER_SIZE + TRAILER_SIZE) {
      throw damaged(name, "it is cut short");
    }
    if (!Ascii.has(header, 0, HEADER_SIZE, magic)) {
      throw damaged(name, "its magic number is wrong");
    }
    int found = ByteBuffer.wrap(header).getInt(magic.length());
    if (found < 1 || found > version) {
      String problem =
          name + " has " + noun + " format " + found + ", and this bigcount reads format 1 to ";
      throw new Failure(problem + version + "; it is damaged, or needs a newer bigcount");
    }
    ByteBuffer fields = ByteBuffer.wrap(trailer);
    long offset = fields.getLong();
    if (!trailerFits || offset < HEADER_SIZE) {
      throw damaged(name, "it is cut short, or has bytes added");
    }
    byte[] footer = new byte[fields.getInt()];
    if (!FileBytes.read(file, offset, footer, 0, footer.length)
        || checksum(footer, found) != fields.getInt()) {
      throw damaged(name, "its footer fails its checksum");
    }
    return new Footer(found, footer);
  }

  public Failure damaged(String name, String how) {
    return new Failure("the " + noun + " " + name + " is damaged: " + how + "; make it again");
  }

  public Failure damagedBlock(String name, long offset) {
    return damaged(name, "the block at byte " + offset + " fails its checksum");
  }
}
