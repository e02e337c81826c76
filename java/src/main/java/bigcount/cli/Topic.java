package bigcount.cli;

import bigcount.query.step.StepKind;
import java.util.List;

/** The pages of help that many commands share. */
enum Topic {
  FIELDS("naming a field, and taking a part of it"),
  FORMATS("CSV, JSON, logs and lists, and how they are told apart"),
  TESTS("choosing records with --where"),
  TIMES("dates, zones and spans of time");

  static final List<String> WORDS = Arguments.words(values());

  final String summary;

  Topic(String summary) {
    this.summary = summary;
  }

  String text() {
    StringBuilder steps = new StringBuilder();
    for (StepKind step : StepKind.values()) {
      if (!step.examples.isEmpty()) {
        steps.append(Help.entry(":" + String.join(" :", step.examples), step.description, 18));
      }
    }
    return Help.resource(WORDS.get(ordinal()) + ".txt").replace("@STEPS@\n", "\n" + steps);
  }
}
