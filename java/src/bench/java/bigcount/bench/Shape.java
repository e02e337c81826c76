package bigcount.bench;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.SplittableRandom;

/** Data that shares no code with bigcount's generator, so that tuning for one cannot flatter it. */
interface Shape {
  ZonedDateTime START = ZonedDateTime.parse("2024-01-01T00:00:00Z");

  /** Appends one record, without its line end. */
  void add(StringBuilder out, long line, long lines, SplittableRandom random);

  default void write(Path file, long lines, long seed) throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    StringBuilder block = new StringBuilder();
    try (Writer out = Files.newBufferedWriter(file, StandardCharsets.UTF_8)) {
      for (long line = 0; line < lines; line++) {
        add(block, line, lines, random);
        block.append('\n');
        if (block.length() > 1 << 16 || line == lines - 1) {
          out.append(block);
          block.setLength(0);
        }
      }
    }
  }

  /** The first is the most likely. */
  static String pick(SplittableRandom random, String... choices) {
    return choices[skewed(random, choices.length)];
  }

  static void addAddress(StringBuilder out, long host) {
    SplittableRandom parts = new SplittableRandom(host);
    out.append(1 + parts.nextInt(223));
    for (int part = 0; part < 3; part++) {
      out.append('.').append(parts.nextInt(256));
    }
  }

  /** Words by Zipf's law, the frequent ones short. Each makes a few others likely to follow. */
  static void addPhrase(StringBuilder out, int words, SplittableRandom random) {
    for (int left = words, word = 0; left > 0; left--) {
      boolean follows = word > 0 && random.nextInt(5) < 3;
      double level =
          follows ? (word * 31 + skewed(random, 6)) * 0.6180339887 % 1 : random.nextDouble();
      word = (int) Math.exp(level * Math.log(100_000));
      for (long rest = (long) word * word + 26; rest > 0; rest /= 26) {
        out.append((char) ('a' + rest % 26));
      }
      out.append(left > 1 ? " " : "");
    }
  }

  static int skewed(SplittableRandom random, int bound) {
    double even = random.nextDouble();
    return (int) (even * even * even * even * bound);
  }

  static void addPadded(StringBuilder out, long number, int digits) {
    String text = Long.toString(number);
    out.append("0".repeat(digits - text.length())).append(text);
  }

  static void addDecimal(StringBuilder out, long unscaled, int decimals) {
    out.append(BigDecimal.valueOf(unscaled, decimals).toPlainString());
  }

  static void addPath(StringBuilder out, int number) {
    for (int part = 0; part <= number % 7; part++) {
      addWord(out.append('/'), number + part);
    }
  }

  static void addWord(StringBuilder out, int number) {
    for (int rest = 20_000 + number * 997; rest > 0; rest /= 26) {
      out.append((char) ('a' + rest % 26));
    }
  }
}
