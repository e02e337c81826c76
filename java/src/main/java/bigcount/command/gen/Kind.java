package bigcount.command.gen;

/** The shapes of test data. */
public enum Kind {
  AGES,
  INTS,
  PHONES,
  QUERIES,
  URLS,
  LOG,
  JSON,
  CSV
}
