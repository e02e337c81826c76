package bigcount.run;

import java.util.ArrayList;
import java.util.List;

/** How the script is to set up the compilers of a JVM that has much to read. */
final class CompilerOptions {
  /** Methods that are compiled on their own, as CLASS::METHOD, where a star matches any text. */
  static final List<String> NEVER_INLINED =
      List.of(
          // These take a whole batch, and inlining them would only compile their loops again.
          "bigcount.field.*::apply",
          "bigcount.step.*::apply",
          "bigcount.scan.*::apply",
          "bigcount.table.*::find",
          "bigcount.json.*::find",
          "bigcount.log.*::find",
          "bigcount.records.Records::cut",
          "bigcount.*::accept",
          // The plan's codec calls itself, and inlining that takes longer than 50,000 inputs do.
          "bigcount.work.Record*::*");

  private CompilerOptions() {}

  static List<String> forLongWork() {
    List<String> options = new ArrayList<>(List.of("-XX:CompileCommand=quiet"));
    for (String method : NEVER_INLINED) {
      options.add("-XX:CompileCommand=dontinline," + method);
    }
    return options;
  }
}
