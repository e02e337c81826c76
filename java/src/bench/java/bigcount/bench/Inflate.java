package bigcount.bench;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** The JDK's inflater alone, on one gzip file. */
public final class Inflate {
  private static final int BUFFER = 1 << 18;

  private Inflate() {}

  public static void main(String[] args) throws IOException {
    byte[] buffer = new byte[BUFFER];
    long total = 0;
    try (InputStream in = new GZIPInputStream(new FileInputStream(args[0]), BUFFER)) {
      for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
        total += count;
      }
    }
    System.out.println(total);
  }
}
