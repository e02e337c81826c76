package bigcount.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How input reaches the workers, also when it changes meanwhile. */
class CutTest extends Scene {
  private static String countWhile(String change, String split) {
    return "hook() { if first_time change; then %s; fi; }\n".formatted(change)
        + "hook_stages; bigcount count words -j 1 --chunk-size 30000 --split "
        + split;
  }

  @ParameterizedTest
  @ValueSource(strings = {"ranges", "lines"})
  void aFileThatGrowsIsReadToItsFirstSize(String split) {
    assertEquals(writeWords(), output(countWhile("seq 9999 >>words", split)));
  }

  @ParameterizedTest
  @CsvSource({
    "ranges, truncate -s 40000 words, truncated",
    "ranges, mv words words.1; seq 99999 >words, another file took its place",
    "lines, mv words words.1; seq 99999 >words, another file took its place",
    "ranges, rm words, no such file"
  })
  void aFileThatIsTruncatedOrRotatedGivesNoAnswer(String split, String change, String words) {
    writeWords();
    assertRefuses(countWhile(change, split), "cannot read words", words);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ranges", "lines"})
  void aFileThatChangesBeforeTheMergeGivesNoAnswer(String split) {
    writeWords();
    assertRefuses(
        "hook() { [[ $1 != merge ]] || : >words; }; hook_stages; bigcount count words --split "
            + split,
        "truncated");
  }

  @Test
  void anIndexThatIsReplacedGivesNoAnswer() {
    output("seq 9 >in; bigcount index -o first in; echo 1 | bigcount index -o second");
    assertRefuses(
        "hook() { mv second first; }; hook_stages; bigcount member first in --chunk-size 1M",
        "first");
  }

  @Test
  void everyPassCanGoThroughSplit() {
    output("seq 1001 >in; { echo n; cat in; } >in.csv");
    String median = "hook_stages; bigcount median --buckets 40 --split lines -j 1 --chunk-size 3K ";
    assertEquals("501\n501\n", output(median + "in; " + median + "-f n in.csv"));
    assertEquals(
        List.of("chunk 0 0", "chunk 0 1", "merge", "pipe 0 0", "pipe 0 3048"),
        takeStages().stream().distinct().toList());
  }

  private static String withSplitThatFirst(String action) {
    return """
        mkdir shims
        printf '#!/bin/sh\\n%%s\\nexec %%s "$@"\\n' '%s' "$(command -v split)" >shims/split
        chmod +x shims/split
        PATH=$PWD/shims:$PATH bigcount count --split lines --chunk-size 30000 \
        """
        .formatted(action);
  }

  @Test
  void whatIsAppendedBeforeSplitReadsIsLeftOut() {
    assertEquals(writeWords(), output(withSplitThatFirst("seq 99999 >>words") + "words"));
  }

  @Test
  void aFileTruncatedBeforeSplitReadsGivesNoAnswer() {
    writeWords();
    assertRefuses(withSplitThatFirst("truncate -s 42000 words") + "words", "truncated");
  }

  @ParameterizedTest
  @ValueSource(strings = {"words", "<(cat words words words)"})
  void aKilledSplitGivesNoAnswer(String input) {
    writeWords();
    assertRefuses(withSplitThatFirst("kill -KILL $$") + input, "split", "was killed");
  }

  @Test
  void aPipedChunkThatBreaksOffInsideALineEndsBehindThatLine() {
    String early = "exec 8<&0; exec < <(head -c 7001 <&8)";
    String script = withSplitThatFirst(early).replace("/bin/sh", "/bin/bash");
    assertEquals(writeWords(), output("hook_stages; " + script + "-j 1 words"));
    assertContains(takeStages().toString(), "pipe 0 7002");
  }

  @Test
  void eachJobHasASplitOfItsOwnAndNoChunkIsStored() {
    String script =
"""
hook() { [[ $1 == merge ]] || { pause_at "$4"; run_stage; ls "$2" >>listing; exit; }; }
hook_stages
start bigcount count words -j 2 --split lines
await test -e at.0 -a -e at.30000
: >go; finish
""";
    assertEquals(writeWords(), output(script));
    assertEquals(List.of(), read("listing").lines().filter(n -> n.startsWith("chunk.")).toList());
  }

  @Test
  void splitIsHeldBackWhileTheWorkersAreBusy() {
    String script =
        """
        hook() { pause_at worker; }
        hook_stages
        start bigcount count -j 1 --split lines --chunk-size 32M < <(yes 'an endless stream' 2>&-)
        await test -e at.worker
        split=$(children_named split)
        has_third_chunk() { test -e "$TMPDIR"/*/chunk.0.00000002; }
        await has_third_chunk
        await is_in_state "$split" T
        kill -CONT -- "-$driver"
        await is_in_state "$split" T
        ls "$TMPDIR"/*/chunk.* | wc -l
        kill "$driver"; wait "$driver" 2>/dev/null || :
        """;
    int chunks = Integer.parseInt(output(script).strip());
    assertTrue(chunks >= 3 && chunks <= 6, chunks + " chunks");
  }

  @Test
  void countedChunksAreDeleted() {
    String hook = "hook() { [[ $1 != merge ]] || ls $2 >listing; }\n";
    String count = "hook_stages; cat words | bigcount count --chunk-size 30000";
    assertEquals(writeWords(), output(hook + count));
    assertEquals(List.of(), read("listing").lines().filter(n -> n.startsWith("chunk.")).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"--split ranges in", "--split lines in", "<(cat in)"})
  void aListWithNoNewlineSpreadsOverTheWorkers(String input) {
    write("in", "18,19,19,".repeat(10_000));
    assertEquals(
        "20000\t19\n10000\t18\n",
        output("hook_stages; bigcount count --each --chunk-size 30000 " + input));
    assertEquals(3 + 1, takeStages().size());
  }

  /** Writes the file in, of lines that take 1 KiB each, and returns its counts. */
  private String writeKibibytes(int lines) {
    String key = "k".repeat(1023);
    output("head -n %d < <(yes %s 2>&-) >in".formatted(lines, key));
    return lines + "\t" + key + "\n";
  }

  @Test
  void onlyFilesAbove256MebibytesStartWorkersWithNoOption() {
    String count = ": >>stages; hook_stages; bigcount count ";
    assertEquals(writeKibibytes(256 << 10), output(count + "in"));
    assertEquals(List.of(), takeStages());

    String counts = writeKibibytes((256 << 10) + 1);
    assertEquals(counts, output(count + "in"));
    assertTrue(takeStages().containsAll(List.of("task 0", "merge")));

    assertEquals(counts, output(count + "< <(cat in)"));
    assertEquals(List.of(), takeStages());

    assertEquals("", output("head -n 1 in >b; hook_stages; bigcount diff --rows in b"));
    assertEquals(List.of(), takeStages());
  }

  @ParameterizedTest
  @ValueSource(strings = {"--split ranges words", "--split lines words"})
  void thereMayBeManyMoreJobsThanCores(String input) {
    assertEquals(writeWords(), output("hook_stages; bigcount count -j 24 -m 4G " + input));
    assertTrue(takeStages().size() > 24);
  }

  @ParameterizedTest
  @ValueSource(strings = {"words --split lines", "words.gz", "words.gz --split lines"})
  void progressEndsAtTheWholeSize(String input) {
    String counts = writeWords();
    assertEquals(counts, output("gzip -k words; bigcount count --progress 2>bar " + input));
    assertContains(read("bar"), "] 100%");
  }
}
