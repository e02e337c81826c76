package bigcount.io.source;

import bigcount.base.Ascii;
import bigcount.base.Failure;

/** Refuses, by name, the packed and binary formats that cannot be read. */
public final class BinaryFormats {
  private static final String UNPACK = "; unpack it first";
  private static final String EXPORT = "; export it as CSV or text";
  private static final int SAMPLE_SIZE = 512;

  /** The control bytes that text may hold: separators, line ends, and a terminal's codes. */
  private static final String TEXT_CONTROLS = "\1\7\b\t\n\13\f\r\33\34\35\36\37";

  /** What each format is called, and then the ways in which it begins. */
  private static final String[][] SIGNATURES = {
    {"lz4 data" + UNPACK, "\4\"M\30", "\2!L\30"},
    {"a 7z archive" + UNPACK, "7z\u00BC\u00AF'\34"},
    {"a rar archive" + UNPACK, "Rar!\32\7"},
    {"compress (.Z) data" + UNPACK, "\37\u009D", "\37\u00A0"},
    {"lzma data" + UNPACK, "]\0\0"},
    {"lzip data" + UNPACK, "LZIP"},
    {"lzop data" + UNPACK, "\u0089LZO"},
    {"Snappy data" + UNPACK, "\u00FF\6\0\0sNaPpY", "\u0082SNAPPY"},
    {"zlib data" + UNPACK, "x\u009C", "x\u00DA", "x^", "x\1"},
    {"a cpio archive" + UNPACK, "07070", "\u00C7q"},
    {"an ar archive" + UNPACK, "!<arch>\n"},
    {"a cabinet archive" + UNPACK, "MSCF\0"},
    {"encrypted; decrypt it first", "Salted__", "age-encryption.org/"},
    {"a Parquet file" + EXPORT, "PAR1", "PARE"},
    {"an ORC file" + EXPORT, "ORC"},
    {"an Avro file" + EXPORT, "Obj\1"},
    {"an Arrow file" + EXPORT, "ARROW1", "FEA1", "\u00FF\u00FF\u00FF\u00FF"},
    {"an SQLite database" + EXPORT, "SQLite format 3"},
    {"a PostgreSQL dump" + EXPORT, "PGDMP"},
    {"an Excel workbook or another Office file" + EXPORT, "\u00D0\u00CF\21\u00E0"},
    {"an HDF5 file" + EXPORT, "\u0089HDF"},
    {"a NumPy file" + EXPORT, "\u0093NUMPY"},
    {"a Python pickle" + EXPORT, "\u0080\4\u0095", "\u0080\5\u0095"},
    {"an R data file" + EXPORT, "RDX2\n", "RDX3\n", "X\n\0\0\0"},
    {"an SPSS or Stata file" + EXPORT, "$FL2", "$FL3", "<stata_dta>"},
    {"a Hadoop sequence file" + EXPORT, "SEQ\6"},
    {"a systemd journal" + EXPORT, "LPKSHHRH"},
    {"a Windows event log" + EXPORT, "ElfFile\0"},
    {
      "a packet capture" + EXPORT,
      "\u00D4\u00C3\u00B2\u00A1",
      "\u00A1\u00B2\u00C3\u00D4",
      "\n\r\r\n"
    },
    {"an image, not text", "\u0089PNG", "\u00FF\u00D8\u00FF", "GIF87a", "GIF89a"},
    {"a program, not text", "\177ELF"}
  };

  /** Brotli has no magic number, and the others may have lost theirs. */
  private static final String[] PACKED_EXTENSIONS = {
    ".br", ".gz", ".tgz", ".zst", ".bz2", ".xz", ".zip", ".tar", ".lz4", ".lzma", ".snappy", ".gpg"
  };

  private BinaryFormats() {}

  /**
   * Text may begin with the same letters as a format, so control bytes must be there too.
   *
   * @param storedName the name that these very bytes go by, or empty
   */
  static void refuse(String inputName, String storedName, Head head) {
    String binary = holdsControlBytes(head) ? describe(storedName, head) : null;
    String format = isPdf(head) ? "a PDF file" + EXPORT : binary;
    if (format != null) {
      throw new Failure(inputName + (storedName.equals(inputName) ? " is " : " holds ") + format);
    }
  }

  private static String describe(String name, Head head) {
    for (String[] signature : SIGNATURES) {
      for (int index = 1; index < signature.length; index++) {
        if (head.startsWith(signature[index])) {
          return signature[0];
        }
      }
    }
    if (start(head).startsWith("DUCK", 8)) {
      return "a DuckDB database" + EXPORT;
    }
    if (start(head).startsWith("ustar", 257)) {
      return "a tar archive that is damaged or cut short";
    }
    for (String extension : PACKED_EXTENSIONS) {
      if (name.endsWith(extension) && Encodings.marked(head) == null) {
        return extension.equals(".br")
            ? "Brotli data" + UNPACK
            : "binary, and no " + extension + " data that can be read; it may be damaged";
      }
    }
    return null;
  }

  /** A PDF file may hold nothing but printable bytes. */
  private static boolean isPdf(Head head) {
    return head.startsWith("%PDF-") && (start(head).contains(" obj") || holdsControlBytes(head));
  }

  private static String start(Head head) {
    return Ascii.text(head.bytes(), 0, Math.min(head.size(), SAMPLE_SIZE));
  }

  /** Whether the bytes are no text, as compressed ones never are. */
  public static boolean holdsControlBytes(Head head) {
    byte[] bytes = head.bytes();
    for (int at = Math.min(head.size(), SAMPLE_SIZE) - 1; at >= 0; at--) {
      if ((bytes[at] & 0xE0) == 0 && bytes[at] != '\n' && TEXT_CONTROLS.indexOf(bytes[at]) < 0) {
        return true;
      }
    }
    // The magic number of compress is followed by too little to go by in a short file.
    return head.startsWith("\37\u009D");
  }
}
