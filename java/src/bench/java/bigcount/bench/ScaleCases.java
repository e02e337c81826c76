package bigcount.bench;

import static bigcount.bench.Program.bigcount;
import static bigcount.bench.Program.shell;

import bigcount.bench.Program.Role;
import java.util.List;

/** Inputs many times the cap, each beside a tenth of its size, to show how the costs grow. */
final class ScaleCases {
  private ScaleCases() {}

  static List<Case> all() {
    return List.of(
        repeatedUrls("scale/urls-tenth", "urls-tenth.txt"),
        repeatedUrls("scale/urls", "urls-huge.txt"),
        distinctInts("scale/ints-tenth", "ints.txt"),
        distinctInts("scale/ints", "ints-huge.txt"),
        Case.of(
            "scale/member-key",
            1.0 / 3,
            bigcount("member huge.index -v -k -1 -k 2147483648"),
            shell("java", "java -cp classes bigcount.bench.Empty").as(Role.YARDSTICK)));
  }

  private static Case repeatedUrls(String name, String file) {
    Program witness =
        witness("SELECT k FROM " + Sql.lines(file) + " GROUP BY k HAVING count(*) > 1");
    return Case.of(name, 0, bigcount("uniq --repeated --order none " + file), witness)
        .under("256M")
        .inAnyOrder();
  }

  private static Case distinctInts(String name, String file) {
    return Case.of(name, 0, bigcount("distinct " + file), witness(Sql.distinct(Sql.ints(file))));
  }

  /** DuckDB only vouches for the answer here, so it gets the memory to do that quickly. */
  private static Program witness(String select) {
    return Program.duckdbStatements("SET memory_limit = '12GiB'", Sql.copy(select))
        .as(Role.WITNESS);
  }
}
