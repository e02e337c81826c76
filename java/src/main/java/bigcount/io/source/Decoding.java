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
 * @param records null if JSON passes as it is, and empty if it becomes JSON Lines where its start
 *     shows a document. Otherwise it is known to be one, and this is the path of its records, with
 *     a dot before each step.
 */
public record Decoding(
    boolean text,
    String encoding,
    boolean skipsLeadingNuls,
    boolean mayBeUtf8,
    int footerLines,
    String records) {
  public static final Decoding BYTES = new Decoding(false, "", false, false, 0, null);
  public static final Decoding TEXT = new Decoding(true, "", false, false, 0, null);

  boolean namesRecords() {
    return records != null && !records.isEmpty();
  }

  boolean findsDocumentIn(Head head) {
    return records != null && (namesRecords() || JsonOutline.isDocument(head));
  }

  Decoding withRecords(String path) {
    return new Decoding(text, encoding, skipsLeadingNuls, mayBeUtf8, footerLines, path);
  }

  /** The character set that the user gave, or else UTF-8. */
  public Charset charset() {
    return encoding.isEmpty() ? StandardCharsets.UTF_8 : Charset.forName(encoding);
  }
}
