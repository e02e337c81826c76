package bigcount.endtoend;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import bigcount.support.Shell;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** make run, in a stand-in for the checkout so that the real results stay as they are. */
class MakeRunTest {
  /** The outer make's variables must not reach this one, and the jar counts as built. */
  private static final String MAKE =
      "env -u MAKEFLAGS -u MAKELEVEL make -f \"$ROOT/Makefile\" -o java/target/bigcount.jar run";

  private Shell shell;

  @BeforeEach
  void linkTheCheckout(@TempDir Path base) {
    shell = new Shell(base);
    shell.output("ln -s \"$ROOT\"/{bin,java,test-data} .");
  }

  @Test
  void theSampleIsTheDefault() {
    String answer = shell.output(MAKE);
    String table =
        shell.output(
            "tr , '\\n' <test-data/User.dat | grep . | sort | uniq -c | sort -s -k1,1nr"
                + " | sed 's/^ *//; s/ /\\t/'");
    assertEquals(table, shell.output("cat results/User.dat/counts.tsv"));
    assertTrue(answer.startsWith("Most frequent number: " + table.split("[\t\n]")[1]), answer);
  }

  @Test
  void anyCharacterIsSafeInAName() {
    String name = "name='-a b$(x)`y`\"#%;*.dat'; ";
    shell.output(name + "echo 7,7,9 >\"./$name\"; " + MAKE + " FILE=\"$name\" SPLIT=ranges JOBS=1");
    assertEquals("2\t7\n1\t9\n", shell.output(name + "cat \"results/$name/counts.tsv\""));
  }

  @Test
  void argsReplacesTheKeyOptions() {
    shell.output("printf 'a x\\nb x\\n' >words; " + MAKE + " FILE=words ARGS='-f 2' MEMORY=256M");
    assertEquals("2\tx\n", shell.output("cat results/words/counts.tsv"));
  }

  @Test
  void aMissingFilePointsAtMakeData() {
    Shell.Result result = shell.run(MAKE + " FILE=User.dat");
    assertEquals(2, result.status());
    assertTrue(result.err().matches("(?s)bigcount: [^\n]*User.dat[^\n]*make data.*"), result.err());
  }
}
