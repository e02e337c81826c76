package bigcount.job.plan;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.format.Layout;
import bigcount.io.countfile.CountFile;
import bigcount.io.countfile.RunningTotal;
import bigcount.io.output.StagedFile;
import bigcount.io.source.Decoding;
import bigcount.io.source.Excerpt;
import bigcount.io.source.Source;
import bigcount.job.ledger.Ledger;
import bigcount.job.ledger.Recognizer;
import bigcount.job.work.WorkFolder;
import bigcount.schema.Syntax;
import bigcount.value.key.KeyShape;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The job that a run of --add-to comes to: it reads the count file as it was, and the new parts of
 * the inputs.
 */
public final class Addition implements Recognizer.Formats {
  private static final int MOST_NOTICES = 10;

  /** Empty if the count file would stay as it is. */
  public final List<Source> sources = new ArrayList<>();

  private Request request;
  private final RunningTotal total;
  private final WorkFolder folder;

  /** It is made only if some input has something new. */
  private ReadingSurvey survey;

  public Addition(Request request, WorkFolder folder) {
    this.request = request;
    this.folder = folder;
    total = request.command().total();
  }

  /**
   * Finds the {@link #sources}, and returns the request that adds them. The caller must hold the
   * claim on the count file.
   */
  public Request prepare(Operands operands, Path claim) {
    Path path = total.path();
    // An empty file is what mktemp and touch leave.
    Source old =
        path.toFile().length() == 0 ? null : Source.inspect(path.toString(), Decoding.TEXT);
    old = old == null || old.isPlain() ? old : old.open().store(folder.newFile());
    CountFile counts = old == null ? null : checkedCounts(old);
    if (old != null && counts == null) {
      throw new Failure(path + " is no count file, and would be lost; give --add-to another name");
    }
    Ledger ledger = new Ledger(path.toString(), counts == null ? new byte[0] : counts.ledger());
    List<Source> given = operands.inspect();
    List<Source> inputs = new ArrayList<>(given);
    // An archive that is known as a whole need not be unpacked.
    List<String> includes = request.run().inputs().includes();
    inputs.removeIf(input -> input.isArchive() && ledger.renews(input.stamp(), includes));
    int knownArchives = given.size() - inputs.size();
    inputs = inputs.isEmpty() ? inputs : operands.unpack(inputs, folder);
    Recognizer found = recognize(inputs, ledger);
    found.known += knownArchives;
    long before = counts == null ? 0 : counts.chains.stream().mapToLong(chain -> chain.total).sum();
    int shown = Math.min(found.notices.size(), MOST_NOTICES);
    List<String> notices = new ArrayList<>(found.notices.subList(0, shown));
    if (found.notices.size() > shown) {
      notices.add("and " + Sizes.amount(found.notices.size() - shown, "more such notice"));
    }
    if (before > 0 && !counts.hasLedger()) {
      notices.add(
          path + " was not made by --add-to, so it cannot tell what its earlier counts came from");
    }
    ledger.write(folder.resolve("ledger"));
    sources.addAll(found.news.values());
    if (counts != null && (ledger.hasChanged() || !sources.isEmpty())) {
      // Among the first inputs, it has a say in how the others are read.
      sources.add(0, old);
    } else if (counts == null && sources.isEmpty()) {
      sources.add(inputs.get(0).with(new Excerpt(0, 0)));
    }
    RunningTotal.Prepared prepared =
        new RunningTotal.Prepared(claim, folder.resolve("ledger"), before, summary(found), notices);
    request = survey == null ? request : survey.request;
    return request.with(
        request.command().addingTo(new RunningTotal(path, total.alike(), prepared)));
  }

  /**
   * Null unless the file holds saved counts. They must have the run's options, and lend it none.
   */
  private CountFile checkedCounts(Source file) {
    CountFile counts = CountFile.in(file, folder);
    if (counts != null) {
      KeyShape saved = SavedCounts.of(file, counts).shape();
      request = request.withLogs(false, saved.keys().equals(Request.APPLICATION_KEY));
      Shapes.checkFit(file, saved, request.keys().shape(), request, true);
    }
    return counts;
  }

  private Recognizer recognize(List<Source> inputs, Ledger ledger) {
    List<Source> files = new ArrayList<>(inputs);
    // A pattern of the shell's may well match the count file itself.
    files.removeIf(file -> StagedFile.replaces(total.path(), file.path()));
    long decompressor = files.stream().mapToLong(Source::decoderMemory).max().orElse(0);
    Budget budget = Budget.of(request, inputs.size(), false, decompressor);
    Recognizer found = new Recognizer(ledger, total.alike(), this, files, budget.longestRecord());
    found.takeAll(Math.min(budget.threads(), budget.workers()));
    return found;
  }

  @Override
  public boolean holdsCounts(Source input) {
    CountFile saved = checkedCounts(input);
    if (saved != null && saved.hasLedger()) {
      throw new Failure(
          input.name()
              + " is a running total too, so it cannot be known again once it has grown; add the two up with merge --save");
    }
    return saved != null;
  }

  @Override
  public boolean isList(Source input) {
    return request.readings().of(input.given()).form().syntax() == Syntax.LIST;
  }

  @Override
  public Layout layoutOf(int input, List<Source> inputs) {
    survey = survey == null ? new ReadingSurvey(request, inputs, Map.of()) : survey;
    return survey.layout(input, inputs.get(input).head());
  }

  private static String summary(Recognizer found) {
    String whole = found.known > 0 ? "all of " + Sizes.amount(found.known, "input") : "";
    String starts = found.grown > 0 ? "the start of " + Sizes.amount(found.grown, "input") : "";
    String known = whole + (found.known > 0 && found.grown > 0 ? " and " : "") + starts;
    String from = " from " + Sizes.amount(found.news.size(), "input");
    String added = found.news.isEmpty() ? "" : " (" + Sizes.describe(found.newBytes) + ")" + from;
    return added + "; known already: " + (known.isEmpty() ? "nothing" : known);
  }
}
