package bigcount.plan;

import bigcount.base.Decimals;
import bigcount.base.Failure;
import bigcount.base.KeySink;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.countfile.BlockType;
import bigcount.countfile.Chain;
import bigcount.countfile.ChainReader;
import bigcount.countfile.CountFile;
import bigcount.format.Records;
import bigcount.key.KeyOrigin;
import bigcount.key.KeyProfile;
import bigcount.key.KeySpec;
import bigcount.merge.Join;
import bigcount.read.KeyConverter;
import bigcount.source.Source;
import java.util.HashMap;
import java.util.Map;

/**
 * A count file that the user saved, of any version.
 *
 * @param stored how its keys are stored, which in version 1 is not what {@code profile} says
 * @param escaped whether it joins fields by tabs, and escapes them for that
 */
public record SavedCounts(CountFile file, KeyProfile profile, KeyProfile stored, boolean escaped) {
  static SavedCounts open(Source source) {
    CountFile file = CountFile.open(source.name(), source.path());
    Map<String, String> properties = file.properties();
    if (!KeyProfile.isIn(properties)) {
      throw new Failure(source.name() + " is a working file of another job, not saved counts");
    }
    if (file.version() == 1) {
      return ofVersion1(file);
    }
    KeyProfile profile = KeyProfile.load(properties);
    return new SavedCounts(file, profile, profile, false);
  }

  /** Version 1 has no groups and no sums, and a key of several fields is one text with tabs. */
  private static SavedCounts ofVersion1(CountFile file) {
    Map<String, String> properties = new HashMap<>(file.properties());
    String selection = properties.get("key.selection");
    String origin = properties.get("key.origin");
    boolean plainFields = selection.startsWith("-f ") && !selection.contains(" --extract ");
    properties.put(
        "key.origin",
        (origin.equals("PLAIN")
                ? KeyOrigin.PLAIN
                : selection.isEmpty() ? KeyOrigin.QUOTED_RECORD : KeyOrigin.QUOTED_FIELD)
            .name());
    properties.put("key.groups", "");
    properties.put("key.sum", "");
    properties.put("key.fields", KeySpec.WHOLE_RECORD);
    KeyProfile stored = KeyProfile.load(properties);
    if (plainFields && !stored.numeric()) {
      properties.put("key.fields", selection.substring("-f ".length()));
    }
    return new SavedCounts(file, KeyProfile.load(properties), stored, origin.equals("CSV_FIELDS"));
  }

  /** Of a join's second input, only the keys are ever needed. */
  public static void refuseIfRecordsAreNeeded(Request request, int input, Source source) {
    if (request.command().keepsRecords() && (request.command().join() == Join.ALL || input == 0)) {
      throw new Failure(
          source.name() + " holds saved counts, and this command needs the lines themselves");
    }
  }

  /**
   * Hands a file's rows to a sink, as keys of the job. {@code source} may be a copy of the input.
   */
  public static void feed(Input input, Source source, Plan plan, KeySink sink, Totals totals) {
    refuseIfRecordsAreNeeded(plan.request(), input.number(), source);
    SavedCounts saved = open(source);
    Profiles.checkFit(
        source.name(), saved.profile, plan.profile(), plan.request(), plan.keys(input));
    KeySink target = sink;
    if (saved.needsConverting(plan.profile())) {
      target =
          new KeyConverter(
              source.name(),
              saved.stored,
              saved.escaped,
              plan.profile(),
              new Records(totals, plan.keys().tolerance()),
              sink);
    } else {
      for (Chain chain : saved.file.chains()) {
        totals.add(Outcome.COUNTED, chain.total());
      }
    }
    try (ChainReader reader = new ChainReader()) {
      reader.feed(new ChainReader.Walk(saved.file.chains()), target);
    }
    totals.addBytes(source.size());
  }

  private boolean needsConverting(KeyProfile wanted) {
    boolean differs =
        escaped
            || stored.fields().count() != wanted.fields().count()
            || stored.shape().numeric() != wanted.shape().numeric();
    // Version 1 kept numbers beyond the longs as doubles.
    for (Chain chain : file.chains()) {
      differs |=
          chain.type == BlockType.DECIMAL
              && (chain.low <= Decimals.code(-0x1p63) || chain.high >= Decimals.code(0x1p63));
    }
    return differs;
  }
}
