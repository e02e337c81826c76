package bigcount.schema;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import bigcount.job.run.InProcess;
import bigcount.support.Choices;
import bigcount.support.JsonValues;
import bigcount.support.Plain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Records give one answer, however their JSON is laid out and their files are bundled. */
class SameRecordsTest {
  private static final String[] QUESTIONS = {
    "count -f k",
    "group --by k --sum n --first note --last n",
    "uniq --rows -f n",
    "sort --rows -f k",
    "top -f more"
  };

  private static final String[] PAIRS = {
    "common -f n", "diff --rows -f n", "compare -f k", "join -f n --take k"
  };

  private static final String[] WAYS = {
    "",
    "",
    " --split lines --chunk-size 3000",
    " --split ranges --chunk-size 3000",
    " --engine slurm --chunk-size 9000"
  };

  @Property(tries = 12)
  void everyFormGivesTheSameAnswer(@ForAll long seed) throws Exception {
    Choices luck = new Choices(seed);
    JsonValues json = new JsonValues(luck);
    try (InProcess bigcount = new InProcess().limit(1 + luck.below(3), 64_000L << luck.below(8))) {
      Files.createDirectories(Path.of(bigcount.path("parts/inner")));
      List<String> records = new ArrayList<>();
      for (String part : List.of("a.json", "inner.json", "inner/b.json", "z")) {
        List<String> some =
            luck.list(
                luck.size(150),
                () ->
                    "{\n~\"k\"~:~\"%s\",~\"n\":%d,\"note\":%s,~\"more\":~%s~}"
                        .formatted(
                            luck.pick("elm", "oak", "ash"),
                            luck.below(300),
                            json.text(),
                            json.object()));
        bigcount.write("parts/" + part, luck.oneIn(3) ? lines(some) : json.spread(array(some)));
        records.addAll(some);
      }
      bigcount.write("parts/.hidden", "left out");
      String bundle =
          "tar cf parts.tar parts; tar czf parts.tgz -C parts .; jar cfM parts.zip parts; jar c0fM twice.zip parts.tgz";
      assertEquals(
          0,
          new ProcessBuilder("bash", "-ec", bundle)
              .directory(Path.of(bigcount.path("")).toFile())
              .start()
              .waitFor());
      List<String> forms = new ArrayList<>();
      forms.add(bigcount.write("array", JsonValues.compact(array(records)).replace("\n", "")));
      forms.add(bigcount.write("pretty", json.spread(array(records))));
      forms.add(bigcount.write("objects", json.spread(String.join("~", records))));
      List.of("parts", "parts.tar", "parts.tgz", "parts.zip", "twice.zip")
          .forEach(name -> forms.add(bigcount.path(name)));
      String plain = bigcount.write("lines", lines(records));
      String other = bigcount.write("other", lines(records.subList(0, records.size() / 2)));

      String question = luck.pick(QUESTIONS);
      String answer = bigcount.output(question, plain);
      String pair = luck.pick(PAIRS);
      String asA = bigcount.output(pair, plain, other);
      String asB = bigcount.output(pair, other, plain);
      for (String form : forms) {
        Plain.assertSameText(
            answer,
            bigcount.output(question + luck.pick(WAYS), mayPipe(form, bigcount, luck)),
            form);
        Plain.assertSameText(
            asA,
            bigcount.output(pair + luck.pick(WAYS), mayPipe(form, bigcount, luck), other),
            form);
        Plain.assertSameText(asB, bigcount.output(pair + luck.pick(WAYS), other, form), form);
      }
    }
  }

  private static String mayPipe(String form, InProcess bigcount, Choices luck) throws IOException {
    Path path = Path.of(form);
    return Files.isRegularFile(path) && luck.oneIn(3)
        ? bigcount.pipe(Files.readString(path, ISO_8859_1))
        : form;
  }

  private static String array(List<String> records) {
    return "[~" + String.join("~,~", records) + "~]";
  }

  private static String lines(List<String> records) {
    return Plain.lines(
        records.stream().map(record -> JsonValues.compact(record).replace("\n", "")));
  }
}
