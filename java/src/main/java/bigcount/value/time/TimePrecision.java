package bigcount.value.time;

/** The smallest unit that a time names. */
public enum TimePrecision {
  YEAR("2022"),
  MONTH("2022-05"),
  DAY("2022-05-11"),
  HOUR("2022-05-11T22"),
  MINUTE("2022-05-11T22:30"),
  SECOND("2022-05-11T22:30:59");

  /** How long such a time is when it is printed. A finer one is longer. */
  final int length;

  TimePrecision(String example) {
    length = example.length();
  }
}
