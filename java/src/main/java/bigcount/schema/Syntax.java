package bigcount.schema;

import bigcount.format.Records;
import bigcount.format.json.JsonFormat;
import bigcount.format.log.LogfmtFormat;
import bigcount.io.source.Head;

/** The kinds of input, each with the option that selects it and its name in --explain. */
public enum Syntax {
  /** The user has named none. */
  OPEN("", "lines"),
  /** A record is a line. With a separator it has cells, and quotes mean nothing. */
  LINES("--lines", "lines"),
  /** A record is a line, and its fields lie between blanks. */
  BLANKS("--blanks", "lines"),
  CSV("--csv", "CSV"),
  TSV("--tsv", "TSV"),
  JSON("--json", "JSON Lines"),
  LOG("--log", "log in the server's own format"),
  /** Pairs of key=value. */
  LOGFMT("--logfmt", "logfmt"),
  /** Each value of a list is a record. */
  LIST("", "list of values"),
  /** Rows of a count and a key. */
  COUNTS("", "table of counts");

  final String option;
  final String description;

  Syntax(String option, String description) {
    this.option = option;
    this.description = description;
  }

  /** Whether its fields, if any are read, are the cells of a table. */
  boolean mayBeTable() {
    return !describesLines() && this != LIST && this != COUNTS;
  }

  /** Whether each line shows its own fields, so that it can be read inside a wrapper too. */
  boolean describesLines() {
    return this == JSON || this == LOG || this == LOGFMT;
  }

  /** For JSON and logfmt, how many of so many first lines fit. */
  int fitting(Records lines, int count) {
    return this == JSON ? JsonFormat.objects(lines, count) : LogfmtFormat.plainLines(lines, count);
  }

  /** For JSON and logfmt, whether one of the first lines has a member of this name. */
  boolean hasMember(Head lines, int start, String name) {
    return this == JSON
        ? JsonFormat.hasMember(lines, start, name)
        : LogfmtFormat.firstNames(lines, start).contains(name);
  }
}
