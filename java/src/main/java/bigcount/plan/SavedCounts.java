package bigcount.plan;

import bigcount.base.KeySink;
import bigcount.base.Totals;
import bigcount.base.Totals.Outcome;
import bigcount.countfile.Chain;
import bigcount.countfile.ChainReader;
import bigcount.countfile.CountFile;
import bigcount.key.KeyProfile;
import bigcount.read.KeyReader;
import bigcount.source.Source;

/** Reads a count file that the user saved, as keys of this job. */
public final class SavedCounts {
  private SavedCounts() {}

  public static void feed(Source source, Plan plan, KeySink counter, Totals totals) {
    CountFile saved = CountFile.open(source.name(), source.path());
    KeyProfile profile = Profiles.of(source.name(), saved);
    Profiles.checkFit(source.name(), profile, plan.profile(), plan.request().numericImplied());
    KeySink sink = counter;
    if (plan.profile().numeric() && !profile.numeric()) {
      sink = KeyReader.asNumbers(source.name(), plan.keys(), sink, totals);
    } else {
      for (Chain chain : saved.chains()) {
        totals.add(Outcome.COUNTED, chain.total());
      }
    }
    try (ChainReader reader = new ChainReader()) {
      reader.feed(new ChainReader.Walk(saved.chains()), sink);
    }
    totals.addBytes(source.size());
  }
}
