package bigcount.key;

import bigcount.base.LengthPrefixed;
import bigcount.source.Decoding;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** How records become keys. */
public record KeySpec(Selection selection, Filters filters, Shape shape, Tolerance tolerance) {
  /** The delimiter when none was given. */
  public static final int NO_DELIMITER = -1;

  /** The form of the input, as far as the user named it. */
  public enum Syntax {
    UNSTATED,
    LIST,
    CSV,
    TSV,
    LOG,
    /** Rows of a count and a key. */
    TABLE
  }

  /** Which part of a record is the key; {@code extract} may be null. */
  public record Selection(
      Syntax syntax, int delimiter, List<String> fields, boolean header, String extract) {
    public boolean narrows() {
      return syntax == Syntax.LOG || !fields.isEmpty() || extract != null;
    }
  }

  /** Which lines count; {@code day} is null or written as logs do, 11/May/2022. */
  public record Filters(List<String> keep, List<String> drop, String day) {
    public boolean onText() {
      return !keep.isEmpty() || !drop.isEmpty();
    }
  }

  /** Which spellings are the same key. */
  public record Shape(boolean numeric, boolean ignoreCase, boolean trim) {}

  /** What to do with records that hold no good key. */
  public record Tolerance(boolean keepEmpty, boolean skipBad) {}

  public KeySpec withShape(Shape other) {
    return new KeySpec(selection, filters, other, tolerance);
  }

  public Decoding decoding() {
    return new Decoding(true, "", selection.syntax == Syntax.LOG);
  }

  /** For sampling, where a window may start inside a record. */
  public KeySpec skippingBad() {
    return new KeySpec(selection, filters, shape, new Tolerance(false, true));
  }

  /** For keys that are given one to a line. */
  public KeySpec onWholeLines() {
    return new KeySpec(
        new Selection(Syntax.UNSTATED, NO_DELIMITER, List.of(), false, null),
        new Filters(List.of(), List.of(), null),
        shape,
        tolerance);
  }

  public void write(DataOutputStream out) throws IOException {
    out.writeByte(selection.syntax.ordinal());
    out.writeInt(selection.delimiter);
    LengthPrefixed.writeList(selection.fields, out);
    out.writeBoolean(selection.header);
    LengthPrefixed.writeList(Stream.ofNullable(selection.extract).toList(), out);
    LengthPrefixed.writeList(filters.keep, out);
    LengthPrefixed.writeList(filters.drop, out);
    LengthPrefixed.writeList(Stream.ofNullable(filters.day).toList(), out);
    for (boolean flag :
        new boolean[] {
          shape.numeric, shape.ignoreCase, shape.trim, tolerance.keepEmpty, tolerance.skipBad
        }) {
      out.writeBoolean(flag);
    }
  }

  public static KeySpec read(DataInputStream in) throws IOException {
    return new KeySpec(
        new Selection(
            Syntax.values()[in.readByte()],
            in.readInt(),
            LengthPrefixed.readList(in),
            in.readBoolean(),
            readOptional(in)),
        new Filters(LengthPrefixed.readList(in), LengthPrefixed.readList(in), readOptional(in)),
        new Shape(in.readBoolean(), in.readBoolean(), in.readBoolean()),
        new Tolerance(in.readBoolean(), in.readBoolean()));
  }

  private static String readOptional(DataInputStream in) throws IOException {
    List<String> texts = LengthPrefixed.readList(in);
    return texts.isEmpty() ? null : texts.get(0);
  }
}
