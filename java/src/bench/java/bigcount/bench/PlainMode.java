package bigcount.bench;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** The mode of a list of ages, byte by byte: the check for a file too big to wait for DuckDB. */
public final class PlainMode {
  private PlainMode() {}

  public static void main(String[] args) throws IOException {
    long[] counts = new long[1000];
    byte[] buffer = new byte[1 << 16];
    int age = 0;
    try (InputStream in = new FileInputStream(args[0])) {
      for (int size = in.read(buffer); size > 0; size = in.read(buffer)) {
        for (int i = 0; i < size; i++) {
          if (buffer[i] >= '0') {
            age = age * 10 + buffer[i] - '0';
          } else if (buffer[i] == ',') {
            counts[age]++;
            age = 0;
          }
        }
      }
    }
    long highest = Arrays.stream(counts).max().orElseThrow();
    for (int key = 0; key < counts.length; key++) {
      if (counts[key] == highest) {
        System.out.println(highest + "\t" + key);
      }
    }
  }
}
