package bigcount.bench;

import java.util.ArrayList;
import java.util.List;

/**
 * One row of the table.
 *
 * @param target the least that the fastest peer's time, divided by bigcount's, should be; 0 for
 *     none
 * @param ordered whether answers must agree in the order of their lines too
 */
record Case(
    String name, String cap, double target, boolean ordered, Program ours, List<Program> peers) {

  static final String NO_CAP = "default";

  static Case of(String name, double target, Program ours, Program... peers) {
    return new Case(name, "1G", target, true, ours, List.of(peers));
  }

  Case under(String newCap) {
    return new Case(name, newCap, target, ordered, ours, peers);
  }

  /** The same job from a cold cache, where reading the file alone is timed too. */
  Case fromDisk(String file) {
    List<Program> all = new ArrayList<>(peers);
    all.add(Program.source("cat from the disk", "cat " + file + " >/dev/null"));
    all.replaceAll(Program::fromDisk);
    return new Case(name + "-cold", cap, target, ordered, ours.fromDisk(), all);
  }

  Case inAnyOrder() {
    return new Case(name, cap, target, false, ours, peers);
  }

  /** Takes every program's answer from the same command. */
  Case answeredBy(String answer) {
    List<Program> answering = peers.stream().map(peer -> peer.answeredBy(answer)).toList();
    return new Case(name, cap, target, ordered, ours.answeredBy(answer), answering);
  }

  /** Programs print 2.5 and 2.50 for the same number, and differ in a double's last bit. */
  Case comparingNumbers() {
    return answeredBy("awk '{ printf \"%.4f\\n\", $NF }' " + Workshop.RESULT);
  }

  /**
   * A command that prints the result below its header, with every number to six decimals. That is
   * the tolerance between exact figures and doubles. The odd shift keeps a figure such as 0.0000005
   * from being rounded up on one side and down on the other.
   */
  static String rounded(int headerLines) {
    String numbers =
        "for (i = 1; i <= NF; i++) if ($i ~ /^-?[0-9]+([.][0-9]+)?(e[-+][0-9]+)?$/) $i = sprintf(\"%.6f\", $i + 3.14159e-7)";
    return "awk -F '\\t' -v OFS='\\t' 'NR > %d { %s; print }' %s"
        .formatted(headerLines, numbers, Workshop.RESULT);
  }

  List<Program> programs() {
    List<Program> all = new ArrayList<>(peers);
    all.add(ours);
    return all;
  }

  /** The name without that of its set. */
  String shortName() {
    return name.substring(name.indexOf('/') + 1);
  }
}
