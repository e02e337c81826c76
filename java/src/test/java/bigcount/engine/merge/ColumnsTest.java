package bigcount.engine.merge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import bigcount.base.Aggregate;
import bigcount.base.Batch;
import bigcount.base.ByteBuilder;
import bigcount.base.NumberParser;
import bigcount.base.Scratch;
import bigcount.base.Sizes;
import bigcount.base.Vector;
import bigcount.base.Words;
import bigcount.engine.exchange.Counts;
import bigcount.engine.exchange.Order;
import bigcount.engine.exchange.Resources;
import bigcount.engine.table.Counter;
import bigcount.engine.table.Partitioning;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.CountFileWriter;
import bigcount.query.Join;
import bigcount.support.Choices;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentSkipListMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.file.PathUtils;

/** Rows with any columns go through workers, count files and a merge, against BigDecimal. */
class ColumnsTest {
  private static final String[] TYPES = {"SUM", "LEAST", "GREATEST", "FIRST", "LAST"};

  private record Folder(Path path) implements Scratch {
    @Override
    public Path newFile() {
      return newFileIn(path);
    }

    @Override
    public Path newFileIn(Path folder) {
      return folder.resolve(UUID.randomUUID().toString());
    }
  }

  @Property(tries = 120)
  void everyColumnIsCombinedByItsOwnAggregate(@ForAll long seed) throws IOException {
    Choices luck = new Choices(seed);
    List<Aggregate> types = luck.list(luck.size(6), () -> Aggregate.valueOf(luck.pick(TYPES)));
    long memory = 32L * Sizes.KB * luck.size(500);
    Partitioning partitioning = Partitioning.byHash(luck.size(8), seed);
    int keys = luck.size(2000);
    Map<String, BigDecimal[]> expected = new TreeMap<>();
    Folder folder = new Folder(Files.createTempDirectory("columns"));
    try {
      List<Chain> chains = new ArrayList<>();
      for (int workers = luck.size(3); workers > 0; workers--) {
        chains.addAll(
            CountFileWriter.write(
                folder.newFile(),
                writer ->
                    count(luck, types, keys, new Counter(writer, partitioning, memory), expected)));
      }
      Resources resources = new Resources(luck.size(3), memory, 0, folder);
      Map<String, BigDecimal[]> found = new ConcurrentSkipListMap<>();
      new Merge(new Counts(chains, List.of()), Join.ALL, partitioning, resources)
          .run(luck.oneIn(2) ? Order.ANY : Order.BYTES, order -> batch -> read(batch, found));
      assertEquals(spelled(expected), spelled(found));
    } finally {
      PathUtils.deleteDirectory(folder.path);
    }
  }

  private static void count(
      Choices luck,
      List<Aggregate> types,
      int keys,
      Counter counter,
      Map<String, BigDecimal[]> expected) {
    Batch batch = new Batch();
    batch.carry(types);
    ByteBuilder keyBytes = new ByteBuilder(0);
    NumberParser parser = new NumberParser();
    for (int rows = luck.size(4000); rows > 0; rows--) {
      String key = "key" + luck.below(keys);
      BigDecimal[] values = expected.computeIfAbsent(key, first -> new BigDecimal[types.size()]);
      for (int index = 0; index < values.length; index++) {
        BigDecimal value =
            putValue(luck, parser, types.get(index), batch.columns[index], batch.size);
        values[index] = combine(types.get(index), values[index], value);
      }
      int start = keyBytes.size();
      batch.addText(keyBytes.add(key), start, 1, counter);
    }
    batch.flushTo(counter);
    counter.finish();
  }

  /** Returns the value, or null if the row has none. */
  private static BigDecimal putValue(
      Choices luck, NumberParser parser, Aggregate type, Vector column, int row) {
    if (!type.holdsDecimals()) {
      column.values[row] = luck.below(100);
      return BigDecimal.valueOf(column.values[row]);
    }
    if (type != Aggregate.SUM && luck.oneIn(4)) {
      column.values[row] = type.neutral();
      return null;
    }
    String text = luck.pick("", "-") + decimal(luck);
    parser.scan(Words.padded(text.getBytes(ISO_8859_1)), 0, text.length());
    parser.store(column, row);
    return new BigDecimal(text);
  }

  /** Nines and ones make carries and borrows that run through many digits. */
  private static String decimal(Choices luck) {
    return switch (luck.below(5)) {
      case 0 -> luck.digits(luck.size(60)) + "." + luck.digits(luck.size(60));
      case 1 -> luck.digits(luck.size(20)) + "e" + luck.pick("", "-") + luck.size(400);
      case 2 -> "9".repeat(luck.size(60)) + "." + "9".repeat(18 * luck.below(3));
      case 3 -> "1e" + 18 * (luck.below(5) - 2);
      default -> luck.digits(luck.size(17)) + "." + luck.digits(luck.below(3));
    };
  }

  private static BigDecimal combine(Aggregate type, BigDecimal held, BigDecimal value) {
    if (held == null || value == null) {
      return held == null ? value : held;
    }
    return switch (type) {
      case SUM -> held.add(value);
      case LEAST, FIRST -> held.min(value);
      default -> held.max(value);
    };
  }

  private static void read(Batch batch, Map<String, BigDecimal[]> found) {
    for (int row = 0; row < batch.size; row++) {
      BigDecimal[] values = new BigDecimal[batch.columns.length];
      for (int index = 0; index < values.length; index++) {
        Vector column = batch.columns[index];
        values[index] =
            batch.aggregates().get(index).holdsDecimals()
                ? column.decimal(row)
                : BigDecimal.valueOf(column.values[row]);
      }
      String key = new String(batch.bytes, batch.from[row], batch.length(row), ISO_8859_1);
      assertNull(found.put(key, values), key);
    }
  }

  private static List<String> spelled(Map<String, BigDecimal[]> rows) {
    List<String> lines = new ArrayList<>();
    rows.forEach(
        (key, values) ->
            lines.add(
                key
                    + Arrays.stream(values)
                        .map(value -> value == null ? "none" : value.stripTrailingZeros() + "")
                        .toList()));
    return lines;
  }
}
