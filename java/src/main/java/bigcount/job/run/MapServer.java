package bigcount.job.run;

import bigcount.base.Parallel;
import bigcount.job.plan.Plan;
import bigcount.job.work.ScriptChannel;
import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs map's workers on threads of the first JVM, since all they do is copy bytes.
 * bin/lib/map-chunk asks for each with a line of its stage's words, and the script ends the list
 * with an empty line.
 */
record MapServer(Plan plan, ScriptChannel script) implements Runnable {

  /** Returns once the program has succeeded on every chunk. */
  @Override
  public void run() {
    Path fifo = plan.folder().resolve("requests");
    script.await(fifo, true);
    try (BufferedReader requests =
        new BufferedReader(new FileReader(fifo.toFile(), StandardCharsets.US_ASCII))) {
      for (String line; (line = requests.readLine()) != null && !line.isEmpty(); ) {
        Parallel.start(new MapWorker(plan, Stage.parse(List.of(line.split(" ")))));
      }
    } catch (IOException | OutOfMemoryError e) {
      script.tell("error", "cannot serve the chunks of map: " + e.getMessage() + "; lower --jobs");
    }
  }
}
