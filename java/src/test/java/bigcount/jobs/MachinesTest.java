package bigcount.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Other people's shells, coreutils and folders. */
class MachinesTest extends Scene {
  private static final String UUTILS = "/usr/lib/cargo/bin/coreutils";

  /** Opens the next chunk, and only then writes the end of the last. */
  private static final String SLOW_SPLIT =
      """
      #!/usr/bin/env bash
      number=0
      [[ ${!#} != /dev/* ]] || PATH=${PATH#*:} exec split "$@"
      mapfile -n "$2" lines
      while ((${#lines[@]})); do
        printf -v chunk '%s%08d' "${!#}" $((number++))
        printf %s "${lines[@]:0:1}" >>"$chunk"
        rest=("${lines[@]:1}")
        mapfile -n "$2" lines
        ((${#lines[@]} == 0)) || : >"$(printf '%s%08d' "${!#}" "$number")"
        sleep 0.2
        printf %s "${rest[@]}" >>"$chunk"
      done
      """;

  private void assertEveryCutIsWhole(String path) {
    output("for i in {1..400}; do printf '%03000d\\n' $i; done >in; printf 'no newline' >>in");
    for (String input : List.of("in", "--split lines in", "<(cat in)")) {
      String run = "PATH=" + path + ":$PATH bigcount %s --chunk-size 400K " + input;
      assertEquals("", output(run.formatted("map") + " -- cat | cmp - in"));
      assertEquals("", output(run.formatted("sort") + " | cmp - <(sort in)"));
    }
  }

  @Test
  void uutilsLoseNoByte() {
    assumeInstalled(UUTILS + "/split");
    assertEveryCutIsWhole(UUTILS);
  }

  @Test
  void uutilsMayLeaveTheLastLineInTheChunkBefore() {
    assumeInstalled(UUTILS + "/split");
    assertEquals(
        "0 a\n1 b\n",
        output(
            "printf 'a\\nb' | PATH="
                + UUTILS
                + ":$PATH bigcount map --chunk-size 1 -- sh -c 'echo $BIGCOUNT_CHUNK $(cat)'"));
  }

  @Test
  void aSplitThatIsSlowToFlushLosesNoByte() {
    write("slow", SLOW_SPLIT);
    output("install -D slow shims/split");
    assertEveryCutIsWhole("$PWD/shims");
  }

  @Test
  void aSplitThatDropsBytesGivesNoAnswer() {
    write("lossy", "#!/bin/sh\nsed 1s/.// | PATH=${PATH#*:} split \"$@\"\n");
    output("install -D lossy shims/split; seq 1000 9999 >in");
    String run = "PATH=$PWD/shims:$PATH bigcount ";
    assertRefuses(run + "map --split lines in -- cat", "do not add up");
    assertRefuses(run + "count --split lines in", "do not add up");
  }

  @Test
  void busyBoxWorksOrSaysWhatToInstall() {
    assumeInstalled("busybox");
    String run = "PATH=$PWD/box:$PATH bigcount ";
    output(
        "seq 1000 >in; mkdir box; for name in $(busybox --list); do ln -s \"$(type -P busybox)\" \"box/$name\"; done");
    assertEquals("1000\n", output(run + "distinct --chunk-size 1K in"));
    assertEquals("", output(run + "map --chunk-size 1K in -- cat | cmp - in"));
    assertRefuses(
        "printf '#!/bin/sh\\nexit 1\\n' >few; install few box/split; "
            + run
            + "count --split lines in",
        "install GNU coreutils");
    assertRefuses("busybox sh \"$ROOT/bin/bigcount\" count in", "bash 4.4");
    output("rm -r box");
  }

  @Test
  void aWorkingFolderNeedNotBeNamedInUtf8() {
    String script =
        """
        mkdir $'caf\\351'; cd $'caf\\351'; trap 'cd ..; rm -r caf*' EXIT; seq 1000 >in
        bigcount distinct in
        bigcount distinct in --chunk-size 1K -T . -o out; cat out
        bigcount map in --copy in -j 1 -- wc -l; ls -A
        """;
    assertEquals("1000\n1000\n1000\nin\nout\n", output(script));
  }
}
