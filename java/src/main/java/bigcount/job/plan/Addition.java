package bigcount.job.plan;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.command.Command;
import bigcount.format.Layout;
import bigcount.io.countfile.Chain;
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
 *
 * @param sources empty if the count file would stay as it is
 */
public record Addition(Request request, List<Source> sources) {
  private static final int MOST_NOTICES = 10;

  /** The caller must hold the claim on the count file, and have inspected the inputs since. */
  public static Addition of(Request request, List<Source> inputs, Path claim, WorkFolder folder) {
    RunningTotal total = request.command().total();
    Path path = total.path();
    // An empty file is what mktemp and touch leave.
    Source old = path.toFile().length() == 0 ? null : unpacked(path, folder);
    CountFile counts = old == null ? null : checkedCounts(old, request, folder);
    if (old != null && counts == null) {
      throw new Failure(path + " is no count file, and would be lost; give --add-to another name");
    }
    Ledger ledger = new Ledger(path.toString(), counts == null ? new byte[0] : counts.ledger());
    Recognizer found = recognize(request, inputs, ledger, folder);

    long before = 0;
    for (Chain chain : counts == null ? List.<Chain>of() : counts.chains()) {
      before += chain.total();
    }
    List<String> notices = firstOf(found.notices);
    if (before > 0 && !counts.hasLedger()) {
      notices.add(
          path + " was not made by --add-to, so it cannot tell what its earlier counts came from");
    }
    ledger.write(folder.resolve("ledger"));
    RunningTotal.Prepared prepared =
        new RunningTotal.Prepared(claim, folder.resolve("ledger"), before, summary(found), notices);

    List<Source> sources = new ArrayList<>(found.news.values());

    if (counts != null && (ledger.hasChanged() || !sources.isEmpty())) {
      // Among the first inputs, it has a say in how the others are read.
      sources.add(0, old);

    } else if (counts == null && sources.isEmpty()) {
      sources.add(inputs.get(0).with(new Excerpt(0, 0)));
    }

    Command adding = request.command().addingTo(new RunningTotal(path, total.alike(), prepared));
    return new Addition(request.with(adding), sources);
  }

  private static Source unpacked(Path path, WorkFolder folder) {
    Source file = Source.inspect(path.toString(), Decoding.TEXT);
    return file.isPlain() ? file : file.open().store(folder.newFile());
  }

  /**
   * Null unless the file holds saved counts. They must have the run's options, and lend it none.
   */
  private static CountFile checkedCounts(Source file, Request request, WorkFolder folder) {
    CountFile counts = CountFile.in(file, folder);
    if (counts != null) {
      KeyShape saved = SavedCounts.of(file, counts).shape();
      Shapes.checkFit(file.name(), saved, request.keys().shape(), request, 0, true);
    }
    return counts;
  }

  private static Recognizer recognize(
      Request request, List<Source> inputs, Ledger ledger, WorkFolder folder) {
    long decompressor = 0;
    for (Source input : inputs) {
      decompressor = Math.max(decompressor, input.decoderMemory());
    }
    Budget budget = Budget.of(request, inputs.size(), false, decompressor);
    RunningTotal total = request.command().total();
    List<Integer> numbers = new ArrayList<>();
    for (int input = 0; input < inputs.size(); input++) {
      // A pattern of the shell's may well match the count file itself.
      if (!StagedFile.replaces(total.path(), inputs.get(input).path())) {
        numbers.add(input);
      }
    }
    Formats formats = new Formats(request, folder);
    Recognizer found =
        new Recognizer(ledger, total.alike(), formats, inputs, budget.longestRecord());
    found.take(numbers, Math.min(budget.threads(), budget.workers()));
    return found;
  }

  /** Decides the reading only if some input has something new. */
  private static final class Formats implements Recognizer.Formats {
    private final Request request;
    private final WorkFolder folder;
    private ReadingSurvey survey;

    Formats(Request request, WorkFolder folder) {
      this.request = request;
      this.folder = folder;
    }

    @Override
    public boolean holdsCounts(Source input) {
      CountFile saved = checkedCounts(input, request, folder);
      if (saved != null && saved.hasLedger()) {
        throw new Failure(
            input.name()
                + " is a running total too, so it cannot be known again once it has grown; add the two up with merge --save");
      }

      return saved != null;
    }

    @Override
    public boolean isList(int input) {
      return request.readings().of(input).form().syntax() == Syntax.LIST;
    }

    @Override
    public Layout layoutOf(int input, List<Source> inputs) {
      survey = survey == null ? new ReadingSurvey(request, inputs, Map.of()) : survey;
      return survey.layout(input, inputs.get(input).head());
    }
  }

  private static List<String> firstOf(List<String> notices) {
    List<String> first =
        new ArrayList<>(notices.subList(0, Math.min(notices.size(), MOST_NOTICES)));
    if (notices.size() > first.size()) {
      first.add("and " + Sizes.amount(notices.size() - first.size(), "more such notice"));
    }
    return first;
  }

  private static String summary(Recognizer found) {
    List<String> known = new ArrayList<>();
    if (found.known > 0) {
      known.add("all of " + Sizes.amount(found.known, "input"));
    }
    if (found.grown > 0) {
      known.add("the start of " + Sizes.amount(found.grown, "input"));
    }
    String from = " from " + Sizes.amount(found.news.size(), "input");
    String added = found.news.isEmpty() ? "" : " (" + Sizes.describe(found.newBytes) + ")" + from;
    return added
        + "; known already: "
        + (known.isEmpty() ? "nothing" : String.join(" and ", known));
  }
}
