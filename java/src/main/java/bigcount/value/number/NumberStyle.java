package bigcount.value.number;

/**
 * What points and commas mean in a job's numbers. Where the first rows leave a doubt, a value that
 * could be either of two numbers, such as 1,200, has no meaning.
 */
public enum NumberStyle {
  /** A decimal point and nothing else, as on a line that could also be a list. */
  BARE('.'),
  /** A decimal point, and commas between thousands. */
  POINT('.'),
  /** A decimal comma, and points between thousands. */
  COMMA(','),
  /** As POINT, but 1,200 is in doubt. */
  LIKELY_POINT('.'),
  /** As COMMA, but 1.200 is in doubt. */
  LIKELY_COMMA(','),
  /** As POINT, but both are in doubt. */
  UNSURE('.');

  public final char decimalMark;

  NumberStyle(char decimalMark) {
    this.decimalMark = decimalMark;
  }

  /** Whether the user or some value has said which the decimal mark is. */
  public boolean isShown() {
    return this == POINT || decimalMark == ',';
  }

  /** Whether a number that Java would read means the same in this style. */
  public boolean readsPointAsDecimal() {
    return decimalMark == '.' && this != UNSURE;
  }

  /**
   * Whether a value whose only mark could stand between thousands or before decimals is refused.
   */
  public boolean doubts(int mark) {
    return this == UNSURE || this != POINT && this != COMMA && mark != decimalMark;
  }
}
