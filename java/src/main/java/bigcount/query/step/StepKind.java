package bigcount.query.step;

import bigcount.value.Type;
import java.util.List;
import java.util.function.Function;

/** Every step that a field can take, each with its words, its line of help and its class. */
public enum StepKind {
  YEAR("year", "a time's year", Effect.READS_TIME, PartOfTime::unit),
  UNIT_OF_TIME(
      "month day hour minute second",
      "a time cut to that unit, as in 2022-05-11T22",
      Effect.READS_TIME,
      PartOfTime::unit),
  SPAN(
      "15s 5m 6h",
      "([1-6]|10|12|15|20|30|60)[sm]|([1-468]|12|24)h",
      "the start of that span; the number must divide 60, or 24",
      Effect.READS_TIME,
      PartOfTime::span),
  WEEK("week", "the ISO week, as in 2022-W19", Effect.READS_TIME, PartOfTime::week),
  WEEKDAY("weekday", "the day of the week, as in 3-Wed", Effect.READS_TIME, PartOfTime::weekday),
  NETWORK(
      "/24 /24/48",
      "/([12]?\\d|3[0-2])(/(\\d\\d?|1[01]\\d|12[0-8]))?",
      "an address's network; the second length is for IPv6",
      Effect.COMPUTES,
      Network::new),
  HOST("host", "a URL's host, in lower case", Effect.KEEPS_TEXT, UrlHost::new),
  PAGE("page", "a URL's path, with no query", Effect.KEEPS_TEXT, UrlPage::new),
  PARAMETER(
      "param.NAME",
      "(?i)param\\..+",
      "a URL's parameter, decoded",
      Effect.DECODES,
      UrlParameter::new),
  SHAPE(
      "shape",
      "the text with # for each id, as in /user/#/photo/#",
      Effect.KEEPS_TEXT,
      IdsMasked::new),
  LOWER("lower", "the text in lower case", Effect.KEEPS_TEXT, LowerCase::new),
  LENGTH("length", "the number of characters", Effect.COMPUTES, Length::new),
  BIN(
      "bin100",
      "(?i)bin(?=.*[1-9])\\d{0,30}(\\.\\d{1,30})?",
      "a number rounded down to a multiple of 100, or any width",
      Effect.READS_NUMBER,
      Bin::new),
  SECONDS(
      "seconds",
      "a duration such as 250ms or 0:01:30, in seconds",
      Effect.COMPUTES,
      Quantity::ofSeconds),
  EACH(
      "each",
      "each item of a JSON array or a list with commas",
      Effect.DECODES_ITEMS,
      EachItem::new),
  WORDS("words", "each word, in any script", Effect.FINDS_ITEMS, EachWord::new),
  HOUR_OF_DAY(Steps.HOUR_OF_DAY, Effect.READS_TIME, PartOfTime::hourOfDay),
  TRIM(Steps.TRIM, Effect.KEEPS_TEXT, Trim::new),
  IGNORE_CASE(Steps.IGNORE_CASE, Effect.KEEPS_TEXT, LowerCase::new),
  INPUT_PATH(Steps.INPUT_PATH, Effect.DECODES, InputPath::new),
  CAPTURED("(?s)~.*", Effect.KEEPS_TEXT, CapturedGroup::new);

  /** What others must know of a step, before any record is read. */
  public enum Effect {
    /** Numbers and times in its result are still written as in the input. */
    KEEPS_TEXT,
    /** As above, but its result may hold any byte, a line end too. */
    DECODES,
    FINDS_ITEMS,
    DECODES_ITEMS,
    /** It writes its result itself, as do the two that follow. */
    COMPUTES,
    READS_NUMBER,
    READS_TIME;

    boolean computes() {
      return this == COMPUTES || this == READS_NUMBER || this == READS_TIME;
    }
  }

  /** Its words as help shows them; none if only the program adds it. */
  public final List<String> examples;

  public final String description;
  final String pattern;
  final Effect effect;

  final Function<StepInput, FieldStep> maker;

  /** For a step whose word holds a number or a name, and so needs a pattern. */
  StepKind(
      String examples,
      String pattern,
      String description,
      Effect effect,
      Function<StepInput, FieldStep> maker) {
    this.examples = examples.isEmpty() ? List.of() : List.of(examples.split(" "));
    this.pattern = pattern;
    this.description = description;
    this.effect = effect;

    this.maker = maker;
  }

  StepKind(String words, String description, Effect effect, Function<StepInput, FieldStep> maker) {
    this(words, "(?i)" + words.replace(' ', '|'), description, effect, maker);
  }

  /** For a step that cannot be typed. */
  StepKind(String pattern, Effect effect, Function<StepInput, FieldStep> maker) {
    this("", pattern, "", effect, maker);
  }

  /**
   * That of its result, where it or an earlier step computes. Other results have the type that the
   * first rows show.
   */
  Type type() {
    return switch (this) {
      case YEAR, LENGTH, BIN, SECONDS, HOUR_OF_DAY -> Type.NUMBER;
      case UNIT_OF_TIME, SPAN -> Type.TIME;
      case NETWORK -> Type.ADDRESS;
      default -> Type.TEXT;
    };
  }
}
