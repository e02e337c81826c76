package bigcount.job.plan;

import bigcount.base.Decimals;
import bigcount.base.Failure;
import bigcount.base.KeySink;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.format.Records;
import bigcount.io.countfile.BlockType;
import bigcount.io.countfile.Chain;
import bigcount.io.countfile.ChainReader;
import bigcount.io.countfile.CountFile;
import bigcount.io.source.Content;
import bigcount.io.source.Head;
import bigcount.io.source.Source;
import bigcount.query.scan.KeyConverter;
import bigcount.value.key.KeyShape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A count file that the user saved, of any version.
 *
 * @param stored how its keys are stored, which in version 1 is not what {@code shape} says
 * @param escaped whether it joins fields by tabs, and escapes them for that
 */
public record SavedCounts(CountFile file, KeyShape shape, KeyShape stored, boolean escaped) {
  /** To map, a count file is bytes like any other. */
  public static boolean areIn(Head head, Request request) {
    return !request.runsProgram() && CountFile.ENVELOPE.opens(head.bytes(), head.size());
  }

  static SavedCounts open(Source source) {
    return of(source, new CountFile(source.name(), source.path()));
  }

  static SavedCounts of(Source source, CountFile file) {
    Map<String, String> properties = file.properties;
    if (!properties.containsKey("key.origin")) {
      throw new Failure(source.name() + " is a working file of another job, not saved counts");
    }
    if (file.version == 1) {
      return ofVersion1(file);
    }
    KeyShape shape = KeyShape.load(properties);
    return new SavedCounts(file, shape, shape, false);
  }

  /** Version 1 has no groups and no sums, and a key of several fields is one text with tabs. */
  private static SavedCounts ofVersion1(CountFile file) {
    Map<String, String> properties = new HashMap<>(file.properties);
    String selection = properties.get("key.selection");
    String origin = properties.get("key.origin");
    if (!origin.equals("PLAIN")) {
      properties.put("key.origin", selection.isEmpty() ? "QUOTED_RECORD" : "QUOTED_FIELD");
    }
    KeyShape stored = KeyShape.load(properties);
    if (selection.startsWith("-f ") && !selection.contains(" --extract ") && !stored.numeric()) {
      properties.put("key.fields", selection.substring("-f ".length()));
    }
    return new SavedCounts(file, KeyShape.load(properties), stored, origin.equals("CSV_FIELDS"));
  }

  public static void refuseIfRecordsAreNeeded(Request request, Source source) {
    if (!request.query().takesCounts(source.given())) {
      throw lacksRecords(source);
    }
  }

  static Failure lacksRecords(Source source) {
    return new Failure(
        source.name() + " holds saved counts, and this command needs the lines themselves");
  }

  /** Hands the rows of an open input to a sink, as keys of the job. */
  public static void feed(Input input, Content content, Plan plan, KeySink sink, Totals totals) {
    Source source = input.source();
    refuseIfRecordsAreNeeded(plan.request(), source);
    source = input.route() == Input.Route.SAVED ? source : content.store(plan.folder().newFile());
    SavedCounts saved = open(source);
    // The planner has checked those that it could open.
    if (input.route() != Input.Route.SAVED) {
      boolean besideRecords =
          !plan.request().readsCounts() && plan.inputs().stream().anyMatch(Input::isPlanned);
      Shapes.checkFit(source, saved.shape, plan.shape(), plan.request(), besideRecords);
    }
    totals.readings.put(Integer.toString(input.number()), SavedReadings.storedIn(saved.file));
    totals.fields.add(saved.propertiesAsSpelledIn(plan.shape()));

    KeySink target = sink;
    if (saved.needsConverting(plan.shape())) {
      Records records = new Records(totals, plan.keys().tolerance());
      target =
          new KeyConverter(source.name(), saved.stored, saved.escaped, plan.shape(), records, sink);
    } else {
      saved.file.chains.forEach(chain -> totals.add(Outcome.COUNTED, chain.total));
    }
    ChainReader.feedAll(saved.file.chains, target);
    totals.bytes += source.size();
  }

  /** Some have a field in their names, which the job may have in another letter case. */
  private Map<String, String> propertiesAsSpelledIn(KeyShape job) {
    Map<String, String> properties = new HashMap<>();
    for (String name : file.properties.keySet()) {
      int start = name.indexOf('.') + 1;
      String spelled = name;
      for (String field : List.of(job.keys().get(0), job.isSummed() ? job.sum() : "")) {
        boolean same = field.equalsIgnoreCase(name.substring(start));
        spelled = same ? name.substring(0, start) + field : spelled;
      }
      properties.put(spelled, file.properties.get(name));
    }
    return properties;
  }

  private boolean needsConverting(KeyShape wanted) {
    boolean differs =
        escaped
            || stored.fieldCount() != wanted.fieldCount()
            || stored.numeric() != wanted.numeric();
    // Version 1 kept numbers beyond the longs as doubles.
    for (Chain chain : file.chains) {
      differs |=
          chain.type == BlockType.DECIMAL
              && (chain.low <= Decimals.code(-0x1p63) || chain.high >= Decimals.code(0x1p63));
    }
    return differs;
  }
}
