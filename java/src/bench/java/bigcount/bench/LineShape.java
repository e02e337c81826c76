package bigcount.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.UUID;

/** Data that shares no code with bigcount's generator, so that tuning for one cannot flatter it. */
enum LineShape {
  /** Up to 200,000 words of 4 to 6 letters, a few of them very common. */
  WORDS {
    @Override
    void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      addWord(out, skewed(random, 200_000));
    }
  },
  UUIDS {
    @Override
    void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      SplittableRandom id = new SplittableRandom(random.nextLong(2 * lines));
      out.append(new UUID(id.nextLong(), id.nextLong()));
    }
  },
  LONG_LINES {
    @Override
    void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      SplittableRandom message = new SplittableRandom(random.nextLong(lines));
      for (int end = out.length() + 1000; out.length() < end; ) {
        addWord(out, message.nextInt(50_000));
        out.append(' ');
      }
      out.append("end");
    }
  },
  /** In byte order, with a long shared prefix; about a quarter of the keys come twice. */
  SORTED {
    @Override
    void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      out.append("customer/eu/").append(100_000_000_000L + line - (random.nextInt(4) == 0 ? 1 : 0));
    }
  },
  /** Fifty dense runs, far apart. */
  CLUSTERED_IDS {
    @Override
    void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      out.append((100 + random.nextInt(50)) * 7_000_000_000_003L + random.nextLong(lines / 50));
    }
  },
  WIDE_CSV {
    @Override
    void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      for (int column = 1; column <= 50; column++) {
        out.append(column == 1 ? "" : ",");
        if (line == 0) {
          out.append('c').append(column);
        } else if (column % 2 == 0) {
          addWord(out, skewed(random, 5000));
        } else {
          out.append(random.nextInt(1_000_000));
        }
      }
    }
  },
  DECIMALS {
    @Override
    void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      out.append(skewed(random, 1_000_000))
          .append('.')
          .append(random.nextInt(10))
          .append(random.nextInt(100));
    }
  },
  /** Measurements with all of a double's digits, as programs print them. */
  DOUBLES {
    @Override
    void add(StringBuilder out, long line, long lines, SplittableRandom random) {
      out.append(50 + 20 * random.nextGaussian());
    }
  };

  abstract void add(StringBuilder out, long line, long lines, SplittableRandom random);

  void write(Path file, long lines, long seed) throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    StringBuilder block = new StringBuilder();
    try (Writer out = Files.newBufferedWriter(file, StandardCharsets.US_ASCII)) {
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

  private static int skewed(SplittableRandom random, int bound) {
    double even = random.nextDouble();
    return (int) (even * even * even * even * bound);
  }

  private static void addWord(StringBuilder out, int number) {
    for (int rest = 20_000 + number * 997; rest > 0; rest /= 26) {
      out.append((char) ('a' + rest % 26));
    }
  }
}
