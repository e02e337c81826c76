package bigcount.format;

import bigcount.key.KeySpec;
import bigcount.source.Compression;
import java.util.Locale;

/** How one file is cut into records and fields. */
public enum Dialect {
  LINES,
  LIST,
  BLANKS,
  DELIMITED,
  CSV,
  LOG,
  TABLE;

  public static Dialect of(KeySpec.Selection selection, String fileName) {
    boolean fields = !selection.fields().isEmpty();
    return switch (selection.syntax()) {
      case LIST -> LIST;
      case CSV -> CSV;
      case TSV -> fields ? DELIMITED : LINES;
      case LOG -> LOG;
      case TABLE -> TABLE;
      case UNSTATED -> fields ? implied(selection, fileName) : LINES;
    };
  }

  private static Dialect implied(KeySpec.Selection selection, String fileName) {
    if (hasExtension(fileName, ".csv")) {
      return CSV;
    }
    boolean delimited = selection.delimiter() != KeySpec.NO_DELIMITER;
    return delimited || hasExtension(fileName, ".tsv") ? DELIMITED : BLANKS;
  }

  private static boolean hasExtension(String fileName, String extension) {
    String name = fileName.toLowerCase(Locale.ROOT);
    for (Compression compression : Compression.values()) {
      if (name.endsWith(extension + compression.extension)) {
        return true;
      }
    }
    return name.endsWith(extension);
  }
}
