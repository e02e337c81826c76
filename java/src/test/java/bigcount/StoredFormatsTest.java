package bigcount;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.base.Failure;
import bigcount.job.run.InProcess;
import bigcount.support.Plain;
import bigcount.support.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Users keep count files and indexes, so those in test-data/formats must open for ever. */
class StoredFormatsTest {
  private static final List<String> EXACT_MEMBERS =
      List.of(
          "-9223372036854775808",
          "-1",
          "0",
          "7",
          "65536",
          "4294967295",
          "9223372036854775807",
          "0.0.0.8",
          "192.0.2.7",
          "255.255.255.255");
  private static final List<String> BLOOM_MEMBERS =
      List.of("apple", "BANANA", "42", "caf\u00C3\u00A9");

  @AutoClose private final InProcess bigcount = new InProcess();

  private static String stored(String name) {
    return Shell.ROOT.resolve("test-data/formats").resolve(name).toString();
  }

  /** The members, and then many keys that are none. */
  private String asked(List<String> members) {
    List<String> keys = new ArrayList<>(members);
    IntStream.range(8, 300).forEach(number -> keys.add(Integer.toString(number * 5)));
    keys.addAll(List.of("8", "65535", "0.0.0.7", "192.0.2.8", "3221225991", "cherry"));
    return bigcount.writeLines("asked", keys);
  }

  @Test
  void textCountsOfVersion1() {
    assertEquals(
        "5000000000\tapple\n300\t42\n2\t-7\n2\tcaf\u00C3\u00A9\n1\t\0\u00FF\n1\t007\n1\t"
            + "long".repeat(20)
            + "\n",
        bigcount.output("count", stored("text-v1.counts")));
  }

  @Test
  void numericCountsOfVersion1() {
    assertEquals(
        """
        1\t-9223372036854775808
        2\t-2.5
        1\t0
        1\t0.1
        5000000000\t18
        3\t70
        1\t9223372036854775807
        1\t100000000000000000000
        """,
        bigcount.output("count --order key", stored("numbers-v1.counts")));
  }

  @Test
  void severalFieldsOfVersion1() {
    String table = bigcount.write("more.csv", "a,b\n\"x\ty\",\\\n");
    assertEquals(
        "3\tx\\ty\t\\\\\n1\tx\ty\\t\\\\\n",
        bigcount.output("count -f a,b", stored("fields-v1.counts"), table));
  }

  @Test
  void largeNumbersOfVersion1JoinThoseReadToday() {
    String more = bigcount.write("more", "100000000000000000000\n");
    assertEquals(
        "5000000000\t18\n3\t70\n2\t-2.5\n2\t100000000000000000000\n",
        bigcount.output("top -n 4 -N", stored("numbers-v1.counts"), more));
    String id = "89014103211118510721\n";
    assertEquals(
        id, bigcount.output("member", stored("wide-v1.index"), bigcount.write("ids", id + "7\n")));
  }

  @Test
  void sumsAndGroupsOfVersion2() {
    assertEquals(
        "a\t123456789012345678901234567890.5\t7\t89014103211118510721\na\t-0.25\t-1.5\t0\nb\t0\t7\t7\n",
        bigcount.output("count", stored("sums-v2.counts")));
  }

  /** It was made of an app.log with one row, and of one with 1,000 that has been rotated. */
  @Test
  void aTotalThatRemembersItsFilesAndReadings() throws IOException {
    String total = bigcount.path("total");
    Files.copy(Path.of(stored("readings-v2.counts")), Path.of(total));
    String header = "day\tamount\n";
    String add = "count -f day:month --sum amount --add-to " + total;
    bigcount.run(
        add,
        bigcount.write("kept", header + "21/3/2024\t1.000,5\n".repeat(1000)),
        bigcount.write("app.log.1", header + "22/4/2024\t2,5\n"));
    bigcount.run(add, bigcount.write("app.log", header + "5/4/2024\t1.200\n"));
    assertEquals("1000500\t2024-03\n1202.5\t2024-04\n", bigcount.output("count", total));
  }

  @Test
  void bloomIndexOfVersion2() {
    String id = "89014103211118510721\n";
    assertEquals(
        id,
        bigcount.output(
            "member",
            stored("wide-v2.index"),
            bigcount.write("ids", id + "89014103211118510722\n")));
  }

  @Test
  void exactIndexOfVersion1() {
    assertEquals(
        Plain.lines(EXACT_MEMBERS.stream()),
        bigcount.output("member", stored("exact-v1.index"), asked(EXACT_MEMBERS)));
  }

  @Test
  void bitmapsOfVersion1() {
    String numbers = bigcount.writeLines("numbers", IntStream.range(-9, 200_000).boxed().toList());
    IntStream members =
        IntStream.range(0, 200_000).filter(n -> n < 20_000 && n % 2 == 0 || n / 1000 == 150);
    assertEquals(
        Plain.lines(members.boxed()), bigcount.output("member", stored("dense-v1.index"), numbers));
  }

  @Test
  void bloomIndexOfVersion1() {
    assertEquals(
        Plain.lines(BLOOM_MEMBERS.stream()),
        bigcount.output("member", stored("bloom-v1.index"), asked(BLOOM_MEMBERS)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "text-v1.counts",
        "numbers-v1.counts",
        "sums-v2.counts",
        "exact-v1.index",
        "bloom-v1.index"
      })
  void everyDamagedByteAndEveryTruncationIsRefused(String name) throws IOException {
    String whole = Files.readString(Shell.ROOT.resolve(stored(name)), ISO_8859_1);
    String asked = asked(name.startsWith("exact") ? EXACT_MEMBERS : BLOOM_MEMBERS);
    List<String> damaged = new ArrayList<>(List.of(whole + "\n", whole + whole));
    for (int at = 0; at < whole.length(); at++) {
      for (int flip : new int[] {1, 0x80, 0xFF}) {
        damaged.add(
            whole.substring(0, at) + (char) (whole.charAt(at) ^ flip) + whole.substring(at + 1));
      }
      damaged.add(whole.substring(0, Math.max(1, at)));
    }
    for (int index = 0; index < damaged.size(); index++) {
      String file = bigcount.write("kept", damaged.get(index));
      String[] files = name.endsWith("index") ? new String[] {file, asked} : new String[] {file};
      String command = name.endsWith("index") ? "member" : "count";
      Failure refusal = assertThrows(Failure.class, () -> bigcount.run(command, files), "" + index);
      assertTrue(
          refusal.getMessage().matches(".*kept.*(damaged|no bigcount).*"), refusal::getMessage);
    }
  }
}
