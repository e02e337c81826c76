package bigcount.format;

import bigcount.base.Failure;
import bigcount.base.Search;
import bigcount.key.FormatOptions;
import bigcount.key.Syntax;
import java.util.ArrayList;
import java.util.List;

/** One JSON object on each line. The dialect's settings name the members that hold numbers. */
record JsonFormat() implements RecordFormat {

  private static final int MOST_BANNER_LINES = 100;

  @Override
  public boolean claims(FileStart file) {
    if (!file.decidesFormat()) {
      return file.syntax() == Syntax.JSON;
    }
    int first = skipSpace(file, file.start);
    int second = file.head.byteAt(skipSpace(file, first + 1));
    return file.head.byteAt(first) == '{' && (second == '"' || second == '}')
        || file.head.byteAt(first) == '[' && second == '{'
        || followsBanner(file);
  }

  /** A program may print a few lines of text before its first object. */
  private static boolean followsBanner(FileStart file) {
    int at = file.start;
    for (int line = 0; line < MOST_BANNER_LINES && at < file.head.size(); line++) {
      at = file.head.nextLine(at);
      if (file.head.byteAt(at) == '{') {
        String name = file.names.get(0);
        return hasMember(file, name) || hasMember(file, TimePart.strip(name));
      }
    }
    return false;
  }

  @Override
  public Layout layout(FileStart file) {
    refuseOtherJson(file);
    List<Column> columns = new ArrayList<>();
    List<String> names = new ArrayList<>();
    List<String> numeric = new ArrayList<>();
    for (String field : file.spec.fields()) {
      TimePart part = TimePart.of(field);
      boolean literal = part == TimePart.NONE || hasMember(file, field);
      String name = literal ? field : TimePart.strip(field);
      names.add(name);
      columns.add(
          Column.isWholeRecord(field)
              ? Column.numbered(field)
              : new Column(name, names.indexOf(name) + 1, literal ? TimePart.NONE : part));
      if (literal && file.spec.mayBeNumber(field)) {
        numeric.add(name);
      }
    }

    return file.layout(
        this, Dialect.of(FormatOptions.NO_DELIMITER, numeric), columns, file.start, 0);
  }

  /** Under --skip-bad, the few lines of such a file that are objects would pass for all of it. */
  private static void refuseOtherJson(FileStart file) {
    int first = skipSpace(file, file.start);
    if (file.head.byteAt(first) == '['
        && "{[\"]".indexOf(file.head.byteAt(skipSpace(file, first + 1))) >= 0) {
      throw new Failure(
          file.name + " is a JSON array, not an object on each line; pass it through jq -c '.[]'");
    }
    byte[] bytes = file.head.bytes();
    int newline = Search.indexOf(bytes, first, file.head.size(), '\n');
    int last = newline - 1;
    while (last > first && bytes[last] >= 0 && bytes[last] <= ' ') {
      last--;
    }
    int next = skipSpace(file, newline);
    boolean continues =
        file.head.byteAt(next) == '"' || next < file.head.size() && bytes[next - 1] != '\n';
    if (file.head.byteAt(first) == '{' && "{[,:".indexOf(bytes[last]) >= 0 && continues) {
      throw new Failure(
          file.name + " spreads a JSON object over several lines; pass it through jq -c .");
    }
  }

  /** Whether one of the first lines has a member of just this name. */
  private static boolean hasMember(FileStart file, String name) {
    JsonParser parser = new JsonParser(List.of(name));
    Records rows = FirstRows.betweenBlanks(file).records;
    for (int row = 0; row < rows.size; row++) {
      if (parser.parse(rows.bytes, rows.from[row], rows.to[row])
          && parser.bounds[0] != JsonParser.ABSENT) {
        return true;
      }
    }
    return false;
  }

  private static int skipSpace(FileStart file, int from) {
    int at = from;
    while (" \t\r\n".indexOf(file.head.byteAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  @Override
  public FieldFinder newFinder(Layout layout, Cutter cutter, List<Column> columns) {
    return new JsonFields(columns, layout.dialect().settings());
  }

  @Override
  public boolean quotesFields() {
    return true;
  }
}
