package bigcount.io.source;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/**
 * How an input's stored bytes become the bytes that are cut into records. Packing is always undone.
 *
 * @param text whether other encodings and bare carriage returns become UTF-8 and newlines
 * @param encoding the name of the character set that the user gave, or empty
 * @param skipsLeadingNuls whether the zero bytes that rotation leaves at a log's top are dropped
 * @param mayBeUtf8 whether the character set was given for another input, and so yields to plain
 *     UTF-8
 * @param footerLines how many lines are left out at the end
 */
public record Decoding(
    boolean text, String encoding, boolean skipsLeadingNuls, boolean mayBeUtf8, int footerLines) {
  public static final Decoding BYTES = new Decoding(false, "", false, false, 0);
  public static final Decoding TEXT = new Decoding(true, "", false, false, 0);

  /** The character set that the user gave, or else UTF-8. */
  public Charset charset() {
    return encoding.isEmpty() ? StandardCharsets.UTF_8 : Charset.forName(encoding);
  }
}
