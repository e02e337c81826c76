package bigcount.bench;

import static bigcount.bench.Program.shell;

import bigcount.bench.Program.Role;
import java.util.List;

/** 1,000 lines through each interface, where starting up is the whole cost. */
final class SmallCases {
  private SmallCases() {}

  static List<Case> all() {
    return List.of(
        small("script", "bigcount count small.txt"),
        small("pipe", "cat small.txt | bigcount count"),
        small("jar", "java -jar bigcount.jar worker small.txt"));
  }

  private static Case small(String name, String command) {
    String counts = "sort small.txt | uniq -c | sed -E 's/^ *([0-9]+) /\\1\\t/' | sort -s -k1,1nr";
    Program emptyJava = shell("java (empty program)", "java -cp classes bigcount.bench.Empty");
    return Case.of(
            "small/" + name,
            1 / 3.0,
            shell("bigcount", command),
            shell("bash", counts).as(Role.WITNESS),
            emptyJava.as(Role.YARDSTICK))
        .under(Case.NO_CAP);
  }
}
