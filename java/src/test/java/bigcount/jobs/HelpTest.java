package bigcount.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Help, the man page and the completions. */
class HelpTest extends Scene {
  @Test
  void helpFitsATerminal() {
    List<String> commands = output("ls \"$ROOT/bin\" | sed -n 's/^bigcount-//p'").lines().toList();
    assertTrue(commands.size() > 10, "the commands were not found");
    StringBuilder all =
        new StringBuilder(
            output(
                "bigcount help; for t in fields formats tests times; do bigcount help $t; done"));
    for (String command : commands) {
      String brief = output("bigcount " + command + " -h");
      assertTrue(brief.lines().count() <= 24, brief);
      assertEquals(
          2, brief.lines().filter(line -> line.startsWith("  bigcount " + command)).count(), brief);
      all.append(brief).append(output("bigcount " + command + " --help"));
    }
    assertTrue(output("bigcount -h").lines().count() <= 24);
    assertEquals(List.of(), all.toString().lines().filter(line -> line.length() > 80).toList());
    assertContains(all.toString(), "Usage: bigcount map [OPTIONS] [FILE...] -- CMD");
  }

  @Test
  void helpAndVersionAnswerToTheUsualWords() {
    assertEquals(output("bigcount --help"), output("bigcount help help"));
    assertEquals(output("bigcount top --help"), output("bigcount help top"));
    String versions = output("bigcount --version; bigcount version; bigcount-top --version");
    assertTrue(versions.matches("(bigcount [0-9.]+\n){3}"), versions);
  }

  @Test
  void theManPageRendersWithoutWarnings() {
    assumeInstalled("groff");
    String page = output("bigcount --man | groff -man -ww -Tascii -P-cbou");
    for (String part :
        List.of(
            "--chunk-size SIZE",
            "quantile -q 0.5,0.99",
            "--skip-lines N",
            ":param.NAME",
            "EXIT STATUS")) {
      assertContains(page, part);
    }
  }

  @Test
  void bashCompletes() {
    String script =
        """
        source <(bigcount --completions bash)
        try() { COMP_WORDS=(bigcount "$@") COMP_CWORD=$#; _bigcount; echo "${COMPREPLY[*]}"; }
        try me; try help qu; try help fi; try top --chu; try map --li; try top --split ''
        try top --split = r; try top --engine =; try gen p; try top fi
        try map -- bigcount-qu; try map -- wc --l
        """;
    assertEquals(
        """
        merge median member
        quantile
        filter fields
        --chunk-size
        --line-numbers
        lines ranges auto
        ranges
        local slurm
        phones

        bigcount-quantile

        """,
        output("PATH=$ROOT/bin:/usr/bin:/bin\n" + script));
  }

  @Test
  void zshCompletes() {
    assumeInstalled("zsh");
    Map<String, String> lines = new LinkedHashMap<>();
    lines.put("quan", "quantile");
    lines.put("top --chu", "top --chunk-size=");
    lines.put("top --split ra", "top --split ranges");
    lines.put("sort --engine=sl", "sort --engine=slurm");
    lines.put("gen ph", "gen phones");
    lines.put("count -j2 some", "count -j2 some-file");
    lines.put("map -- bigcount-qu", "map -- bigcount-quantile");
    write("some-file", "");
    // Control-T notes the line as it stands, and clears it.
    write(
        "setup",
        """
        fpath=($PWD $fpath); autoload compinit; compinit -u -D; bindkey -e
        note() { print -r -- "$BUFFER" >>lines; BUFFER= }; zle -N note; bindkey '^T' note
        """);
    write(
        "type",
        """
        zmodload zsh/zpty; zpty shell zsh -f
        zpty -w shell 'source ./setup; echo RE""ADY'; zpty -r shell seen '*READY*'
        for line; zpty -w -n shell "bigcount $line"$'\\t\\C-t'
        zpty -w shell exit; zpty -r shell >/dev/null
        """);
    List<String> expected = new ArrayList<>();
    lines.values().forEach(line -> expected.add("bigcount " + line));
    output(
        "bigcount --completions zsh >_bigcount; TERM=xterm zsh -f type '%s'; :"
            .formatted(String.join("' '", lines.keySet())));
    assertEquals(expected, read("lines").lines().map(String::strip).toList());
  }
}
