package bigcount.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.support.Shell;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What map's command is given, and what becomes of its output. */
class MapTest extends Scene {
  @Test
  void outputsKeepInputOrderWhenTheFirstChunkEndsLast() {
    write("in", "a\nb\nc\n");
    String script =
        """
        bigcount map in -j 3 --chunk-size 2 -- bash -c '
          ((BIGCOUNT_CHUNK == 2)) || await test -e "done.$((BIGCOUNT_CHUNK + 1))"
          echo "$BIGCOUNT_CHUNK $(cat)"; : >"done.$BIGCOUNT_CHUNK"'
        """;
    assertEquals("0 a\n1 b\n2 c\n", output(script));
  }

  @ParameterizedTest
  @ValueSource(strings = {"in", "--split lines in", "<(cat in)", "in.gz", "<(cat in.gz)"})
  void everyByteGoesThrough(String input) {
    StringBuilder bytes = new StringBuilder("\u00ef\u00bb\u00bfmark\r\n\n\n");
    new Random(1).ints(50_000, 0, 256).forEach(value -> bytes.append((char) value));
    write("in", bytes + "no newline");
    assertEquals(
        read("in"), output("gzip -k in; bigcount map --chunk-size 9K " + input + " -- cat"));
  }

  @Test
  void standardErrorIsShownWholeUnderEachChunk() {
    write("in", "a\nb\n");
    Shell.Result result =
        run(
            """
            bigcount map in -j 2 --chunk-size 2 -- bash -c '
              read -r line; echo "$line 1" >&2; : >"at.$line"
              await test -e at.a -a -e at.b; printf "$line 2" >&2'
            """);
    String first = "bigcount: chunk 0 wrote to standard error:\na 1\na 2\n";
    String second = "bigcount: chunk 1 wrote to standard error:\nb 1\nb 2\n";
    assertEquals(0, result.status());
    assertTrue(result.err().equals(first + second) || result.err().equals(second + first));
  }

  @Test
  void eachChunkHasAPrivateCopy() {
    write("in", "a\nb\nc\n");
    write("my state", "start\n");
    String script =
        """
        bigcount map in --chunk-size 2 --copy 'my state' -- sh -c '
          cd "$BIGCOUNT_SCRATCH"; cat >>"my state"; stat -c %a .; cat *'
        """;
    assertEquals("700\nstart\na\n700\nstart\nb\n700\nstart\nc\n", output(script));
    assertEquals("start\n", read("my state"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a b", "--split lines a b", "<(cat a) b", "a <(gzip <b)"})
  void lineNumbersRunOnAcrossFiles(String inputs) {
    String script =
        """
        printf %%s "$(seq 1 700)" >a; seq 701 1500 >b
        bigcount map --line-numbers --chunk-size 1K %s -- \
          sh -c 'read -r first; echo $((first - BIGCOUNT_FIRST_LINE))'
        """;
    String differences = output(script.formatted(inputs));
    assertTrue(differences.matches("(0\n){4,}"), differences);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a b", "--split lines a b", "<(cat a) <(cat b)"})
  void eachFilesHeaderTopsItsChunks(String inputs) {
    write("a", "id\n1\n2\n");
    write("b", "no\n3\n");
    assertEquals(
        "1\nid\n1\n2\nid\n2\n3\nno\n3\n",
        output(
            "bigcount map --header --line-numbers --chunk-size 2 "
                + inputs
                + " -- sh -c 'echo $BIGCOUNT_FIRST_LINE; cat'"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"in", "--split lines in", "<(cat in)"})
  void csvIsNeverCutInsideQuotes(String input) {
    Random random = new Random(1);
    StringBuilder rows = new StringBuilder();
    for (int row = 0; row < 40; row++) {
      int lines = row == 20 ? 150 : random.nextInt(9);
      rows.append(row).append(",\"").append("7,\"\"x\"\"\n".repeat(lines)).append("\"\n");
    }
    write("in", "id,text\n" + rows);
    String[] chunks =
        output("bigcount map --csv --header --chunk-size 300 " + input + " -- cat")
            .split("id,text\n");
    assertTrue(chunks.length > 4);
    assertEquals(rows.toString(), String.join("", chunks));
    for (String chunk : chunks) {
      assertEquals(0, chunk.chars().filter(letter -> letter == '"').count() % 2, chunk);
    }
  }

  @Test
  void theCommandSeesTheUsersOwnVariablesAndWords() {
    write("in", "a\n");
    String script =
        """
        name=1 work=2 file=3 copies=4 spent=in silence='6 7' BIGCOUNT_FIRST_LINE=8 \
          bigcount map in -- sh -c 'echo "$name$work$file$copies $spent $silence" \
            "${BIGCOUNT_FIRST_LINE-none}" "${BIGCOUNT_SAVED_name-none}" "$@"' - '*' '' -- '$x'
        """;
    assertEquals("1234 in 6 7 none none *  -- $x\n", output(script));
    assertEquals("a\n", read("in"));
  }

  @Test
  void theEnvironmentIsTheUsersToTheByte() {
    write("in", "a\n");
    String script =
        """
        die() { :; }; export -f die
        given=(env -i "PATH=$PATH" "TMPDIR=$TMPDIR" DONE=1 FAILED=2 SHLVL=7 OLDPWD=/absent PS1=3 IFS=4
          RANDOM=5 UID=6 a.b=7 _=8 jvm=9 status=10 program=11 number=0 $'work=\\377\\n' LC_ALL=POSIX REPLY=12
          JAVA_TOOL_OPTIONS=-Xmx1m SHELLOPTS=hashall "$(env | grep -A1 ^BASH_FUNC_die)")
        "${given[@]}" bigcount map in -- env | grep -av '^BIGCOUNT_[CS]' | sort | diff -a - <("${given[@]}" env | sort)
        """;
    assertEquals("", output(script));
  }

  @Test
  void aProgramMayHaveAnyNameAndArguments() {
    assertEquals("\u00ff", output("cp /usr/bin/printf a=b; echo | bigcount map -- ./a=b $'\\377'"));
  }

  @Test
  void smallFilesShareAChunkUnlessARecordOrAHeaderForbidsIt() {
    output(
        "echo 1 >a; printf 2 >b; echo 3 | gzip >c; echo 4 >d; printf 'h\\n5\\n' | tee e >f; printf 'i\\n6\\n' >g");
    String show = " -j 1 --line-numbers -- sh -c 'echo \"[$BIGCOUNT_FIRST_LINE]\"; cat'";
    assertEquals("[1]\n1\n2[3]\n3\n4\n", output("bigcount map a b c d" + show));
    assertEquals("[1]\nh\n5\n5\n[3]\ni\n6\n", output("bigcount map --header e f g" + show));
  }

  @Test
  void aCommandNeedNotReadItsChunk() {
    assertEquals("1\n", output("seq 500000 >in; bigcount map in -j 1 -- head -n 1"));
  }

  @Test
  void emptyInputRunsNothing() {
    assertEquals("", output("bigcount map -- echo ran"));
  }

  @Test
  void theOutputMayReplaceTheInput() {
    write("in", "a\nb\n");
    assertEquals("A\nB\n", output("bigcount map in -o in --chunk-size 2 -- tr a-z A-Z; cat in"));
  }

  @Test
  void aLargeOutputCanGoToStandardError() {
    String script = "seq 99999 >in; bigcount map in -o /dev/stderr -- cat 2>&1 | cmp - in";
    assertEquals("", output(script));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--default-signal=PIPE", "--ignore-signal=PIPE"})
  void aClosedPipeEndsTheRunQuietly(String signal) {
    assertEquals(
        "1\n", output("seq 500000 >in; env " + signal + " bigcount map in -- cat | head -n 1"));
  }
}
