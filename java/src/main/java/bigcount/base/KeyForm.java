package bigcount.base;

/**
 * The form in which a sink takes its keys.
 *
 * @param integers false spares the reader from spotting integers among text keys
 * @param everyRecord true makes the reader hand on each record in order, never a tally of several
 */
public record KeyForm(NumberForm numbers, boolean integers, Fields fields, boolean everyRecord) {
  /** How a key of several fields comes. */
  public enum Fields {
    TUPLE,
    /** As their text joined by tabs, which is what stored hashes are made of. */
    JOINED,

    /** Not at all, since the sink's own steps read the fields. */
    NONE
  }

  public static final KeyForm USUAL = new KeyForm(NumberForm.EXACT, true, Fields.TUPLE, false);

  /** Every record, with no key. */
  public static final KeyForm NO_KEYS = new KeyForm(NumberForm.SORTABLE, false, Fields.NONE, true);

  /** Every record, with its key as text. */
  public static final KeyForm RECORDS = new KeyForm(NumberForm.SORTABLE, false, Fields.TUPLE, true);
}
