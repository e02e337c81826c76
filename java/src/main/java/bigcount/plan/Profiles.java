package bigcount.plan;

import bigcount.base.Failure;
import bigcount.countfile.CountFile;
import bigcount.format.Dialect;
import bigcount.key.KeyOrigin;
import bigcount.key.KeyProfile;
import bigcount.key.KeySpec;
import bigcount.merge.Join;
import bigcount.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Settles a job's key options, and refuses saved counts whose keys mean something else. */
public final class Profiles {
  private Profiles() {}

  /** Saved counts lend their options to a command that has none and reads no raw input. */
  static KeyProfile settle(Request request, List<Source> raw, List<KeyProfile> saved) {
    KeySpec spec = request.keys();
    KeyProfile own = of(spec, raw);
    if (saved.isEmpty()) {
      return own;
    }
    KeyProfile first = saved.get(0);
    boolean onlyCounts = raw.isEmpty() || spec.selection().syntax() == KeySpec.Syntax.TABLE;
    KeyProfile shape = onlyCounts && own.shape().isEmpty() ? first : own;
    boolean lends = onlyCounts && request.command().join() == Join.ALL;
    KeyOrigin origin = own.origin();
    for (KeyProfile profile : saved) {
      origin = profile.origin().compareTo(origin) > 0 ? profile.origin() : origin;
    }
    String selection = lends && own.selection().isEmpty() ? first.selection() : own.selection();
    return new KeyProfile(
        shape.numeric(), shape.ignoreCase(), shape.trim(), selection, own.filter(), origin);
  }

  public static KeyProfile of(KeySpec spec) {
    return of(spec, List.of());
  }

  private static KeyProfile of(KeySpec spec, List<Source> raw) {
    KeySpec.Selection selection = spec.selection();
    KeyOrigin origin = KeyOrigin.PLAIN;
    for (Source source : raw) {
      if (Dialect.of(selection, source.name()) == Dialect.CSV) {
        origin = selection.fields().size() > 1 ? KeyOrigin.CSV_FIELDS : KeyOrigin.CSV_FIELD;
      }
    }
    KeySpec.Shape shape = spec.shape();
    return new KeyProfile(
        shape.numeric(),
        shape.ignoreCase(),
        shape.trim(),
        describe(selection),
        describe(spec.filters()),
        origin);
  }

  private static String describe(KeySpec.Selection selection) {
    boolean log = selection.syntax() == KeySpec.Syntax.LOG;
    String fields =
        log && selection.fields().isEmpty() ? "ip" : String.join(",", selection.fields());
    String extract = selection.extract() == null ? "" : " --extract " + selection.extract();
    return ((fields.isEmpty() ? "" : "-f " + fields.toLowerCase(Locale.ROOT)) + extract).strip();
  }

  private static String describe(KeySpec.Filters filters) {
    List<String> options = new ArrayList<>();
    for (String pattern : filters.keep()) {
      options.add("--grep " + pattern);
    }
    for (String pattern : filters.drop()) {
      options.add("--vgrep " + pattern);
    }
    if (filters.day() != null) {
      options.add("--day " + filters.day());
    }
    return String.join(" ", options);
  }

  static KeyProfile of(Source source) {
    return of(source.name(), CountFile.open(source.name(), source.path()));
  }

  static KeyProfile of(String name, CountFile file) {
    if (!file.properties().containsKey("key.origin")) {
      throw new Failure(name + " is a working file of another job, not saved counts");
    }
    return KeyProfile.load(file.properties());
  }

  public static void checkFit(
      String name, KeyProfile saved, KeyProfile plan, boolean numericImplied) {
    if (!numericImplied && !saved.shape().equals(plan.shape())) {
      throw misfit(name, saved.shape(), plan.shape());
    }
    if (!saved.selection().isEmpty()
        && !plan.selection().isEmpty()
        && !saved.selection().equals(plan.selection())) {
      throw misfit(name, saved.selection(), plan.selection());
    }
    // Counts no longer know their lines, so no new filter can be applied to them.
    if (!plan.filter().isEmpty() && !plan.filter().equals(saved.filter())) {
      throw misfit(name, saved.filter(), plan.filter());
    }
    boolean savedCsv = saved.origin() == KeyOrigin.CSV_FIELDS;
    if (savedCsv != (plan.origin() == KeyOrigin.CSV_FIELDS)) {
      throw misfit(
          name, savedCsv ? "several CSV fields" : "", savedCsv ? "" : "several CSV fields");
    }
  }

  private static Failure misfit(String name, String saved, String wanted) {
    return new Failure(
        name
            + " was saved "
            + (saved.isEmpty() ? "without " + wanted : "with " + saved)
            + (saved.isEmpty()
                ? ""
                : wanted.isEmpty() ? ", which this run lacks" : ", but this run has " + wanted)
            + "; use the same key options, or save it again");
  }
}
