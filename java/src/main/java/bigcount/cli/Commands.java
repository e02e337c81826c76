package bigcount.cli;

import bigcount.base.ByteBuilder;
import bigcount.base.Failure;
import bigcount.base.Scratch;
import bigcount.generate.Generator;
import bigcount.generate.Kind;
import bigcount.output.Output;
import bigcount.output.StagedFile;
import bigcount.run.KeyLookup;
import bigcount.run.Launch;
import bigcount.run.MapPlanner;
import bigcount.work.Status;
import bigcount.work.WorkFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Sends a command line to the code that runs it. */
final class Commands {
  private final Launch launch;
  private final Arguments arguments;
  private final Requests requests;

  private Commands(Launch launch, Arguments arguments, boolean progressByDefault) {
    this.launch = launch;
    this.arguments = arguments;
    requests = new Requests(arguments, progressByDefault);
  }

  static Status run(Launch launch, boolean progressByDefault) {
    List<String> words = launch.arguments();
    if (words.isEmpty()) {
      throw new Failure("name a command, as in: bigcount top FILE; see bigcount --help");
    }
    String text = Help.forWords(words);
    if (text != null) {
      return print(text);
    }
    // What follows map's -- is the user's command, which the script runs as it was typed.
    int end = words.get(0).equals(CommandSpec.MAP.word()) ? words.indexOf("--") : -1;
    List<String> own = end < 0 ? words : words.subList(0, end);
    for (String word : own) {
      if (word.indexOf('\uFFFD') >= 0) {
        throw new Failure(
            "'"
                + word
                + "' is not valid text in UTF-8, or in the bare jar's locale; a file of such a name can be read with <");
      }
    }
    Arguments arguments = new Arguments(own);
    if (arguments.has(Flag.HELP)) {
      return print(Help.of(arguments.command));
    }
    if (arguments.command == CommandSpec.MAP && (end < 0 || end == words.size() - 1)) {
      throw arguments.usage("map needs a command after --, as in: bigcount map FILE -- wc -l");
    }
    return new Commands(launch, arguments, progressByDefault).run();
  }

  private static Status print(String text) {
    Output.open(null, null).drain(new ByteBuilder(0).add(text));
    return Status.DONE;
  }

  private Status run() {
    if (launch.driver() == null) {
      refuseWhatNeedsTheScript();
    }
    if (arguments.command == CommandSpec.GEN) {
      return generate();
    }
    if (arguments.command == CommandSpec.MAP) {
      return map();
    }
    return arguments.has(Flag.KEY) ? lookUpKeys() : launch.run(requests.request());
  }

  private void refuseWhatNeedsTheScript() {
    boolean processes =
        arguments.command == CommandSpec.MAP
            || arguments.has(Flag.RESUME)
            || arguments.has(Flag.PROGRESS);
    if (processes
        || arguments.choice(Flag.ENGINE, "local").equals("SLURM")
        || arguments.choice(Flag.SPLIT, "auto").equals("LINES")) {
      throw new Failure(
          "map, --resume, --progress, --engine slurm and --split lines need the bigcount script, not the bare jar");
    }
  }

  /** Null when nothing is to be written but standard output. */
  private Scratch scratchForOutput() {
    if (arguments.output() == null) {
      return null;
    }
    StagedFile.check(arguments.output());
    return WorkFolder.create(requests.tempDir(), launch.driver());
  }

  private Status lookUpKeys() {
    if (arguments.operands().size() > 1) {
      throw arguments.usage("member takes keys from -k or from files, not from both");
    }
    return KeyLookup.run(
        requests.request(),
        new Queries(arguments).member(),
        arguments.all(Flag.KEY),
        scratchForOutput());
  }

  private Status map() {
    List<Path> copies = new ArrayList<>();
    for (String copy : arguments.all(Flag.COPY)) {
      copies.add(Path.of(copy));
    }
    MapPlanner.Options options =
        new MapPlanner.Options(
            KeyOptions.read(arguments),
            requests.run(),
            arguments.has(Flag.LINE_NUMBERS),
            copies,
            arguments.output());
    return new MapPlanner(options, launch.driver())
        .run(Requests.orStandardInput(arguments.operands()));
  }

  private Status generate() {
    arguments.exclude(Flag.RECORDS, Flag.SIZE);
    if (!arguments.has(Flag.RECORDS) && !arguments.has(Flag.SIZE)) {
      throw arguments.usage("gen needs --records N or --size SIZE");
    }
    Generator generator =
        new Generator(kind(), arguments.number(Flag.SEED, Long.MIN_VALUE, Long.MAX_VALUE, 1));
    if (arguments.has(Flag.RANGE)) {
      long[] range = arguments.range(0, 0);
      generator = generator.withRange(range[0], range[1]);
    }
    long records = arguments.number(Flag.RECORDS, 0, Long.MAX_VALUE, 0);
    long size = arguments.size(Flag.SIZE);
    Output output = Output.open(arguments.output(), scratchForOutput());
    try {
      if (size > 0) {
        generator.writeSize(size, output);
      } else {
        generator.writeRecords(records, output);
      }
    } catch (IOException e) {
      throw Failure.cannot("write the output", e);
    }
    output.commit();
    return Status.DONE;
  }

  static List<String> kinds() {
    List<String> names = new ArrayList<>();
    for (Kind kind : Kind.values()) {
      names.add(kind.name().toLowerCase(Locale.ROOT));
    }
    return names;
  }

  private Kind kind() {
    int index =
        arguments.operands().size() == 1 ? kinds().indexOf(arguments.operands().get(0)) : -1;
    if (index < 0) {
      throw arguments.usage("gen takes one kind of data: " + String.join(", ", kinds()));
    }
    return Kind.values()[index];
  }
}
