package bigcount.io.output;

import bigcount.base.Failure;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** What the ending of a result's name promises about its bytes. */
public final class PackedName {
  private static final List<String> NOT_WRITTEN =
      List.of("zst", "bz2", "xz", "lzma", "lz4", "br", "zip", "7z", "tar", "tgz", "tar.gz");

  private PackedName() {}

  public static boolean meansGzip(Path name) {
    return endsIn(name, "gz");
  }

  /** Fails if the name promises a packing that cannot be written. */
  public static void check(Path name) {
    for (String ending : NOT_WRITTEN) {
      if (endsIn(name, ending)) {
        throw new Failure(
            "cannot write "
                + name
                + " as ."
                + ending
                + "; end the name in .gz for gzip, or pipe the output into the packing program");
      }
    }
  }

  private static boolean endsIn(Path name, String ending) {
    return name.toString().toLowerCase(Locale.ROOT).endsWith("." + ending);
  }
}
