package bigcount.endtoend;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import bigcount.support.Shell;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs under script(1), which gives a command a real terminal. */
class TerminalTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "uniq",
        "sort --split lines",
        "member -v empty",
        "uniq --rows",
        "sort --rows",
        "common --rows keys"
      })
  void aKeyCannotSteerTheTerminal(String command, @TempDir Path base) {
    Shell shell = new Shell(base);
    assumeTrue(shell.run("command -v script").status() == 0, "not installed");
    shell.output("printf '\\033[2J\\233gone\\n' >keys; bigcount index -o empty");
    assertEquals(
        "\\x1b[2J\\x9bgone\r\n",
        shell.output("script -qec 'bigcount " + command + " --quiet keys' /dev/null"));
  }
}
