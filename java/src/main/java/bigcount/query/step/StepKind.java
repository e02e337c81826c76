package bigcount.query.step;

import bigcount.format.NamedFields;
import bigcount.value.Type;
import java.util.List;

/** Every step that a field can take, with its words and its line of help. */
public enum StepKind {
  YEAR("year", "a time's year", Effect.READS_TIME),
  UNIT_OF_TIME(
      "month day hour minute second",
      "a time cut to that unit, as in 2022-05-11T22",
      Effect.READS_TIME),
  SPAN(
      "15s 5m 6h",
      "([1-6]|10|12|15|20|30|60)[sm]|([1-468]|12|24)h",
      "the start of that span; the number must divide 60, or 24",
      Effect.READS_TIME),
  WEEK("week", "the ISO week, as in 2022-W19", Effect.READS_TIME),
  WEEKDAY("weekday", "the day of the week, as in 3-Wed", Effect.READS_TIME),
  NETWORK(
      "/24 /24/48",
      "/([12]?\\d|3[0-2])(/(\\d\\d?|1[01]\\d|12[0-8]))?",
      "an address's network; the second length is for IPv6",
      Effect.COMPUTES),
  HOST("host", "a URL's host, in lower case", Effect.KEEPS_TEXT),
  PAGE("page", "a URL's path, with no query", Effect.KEEPS_TEXT),
  PARAMETER("param.NAME", "(?i)param\\..+", "a URL's parameter, decoded", Effect.DECODES),
  SHAPE("shape", "the text with # for each id, as in /user/#/photo/#", Effect.KEEPS_TEXT),
  LOWER("lower", "the text in lower case", Effect.KEEPS_TEXT),
  NFC("nfc", "the text in Unicode's composed form", Effect.KEEPS_TEXT),
  LENGTH("length", "the number of characters, even of a JSON array", Effect.COMPUTES),
  BIN(
      "bin100",
      "(?i)bin(?=.*[1-9])\\d{0,30}(\\.\\d{1,30})?",
      "a number rounded down to a multiple of 100, or any width",
      Effect.READS_NUMBER),
  SECONDS("seconds", "a duration such as 250ms or 0:01:30, in seconds", Effect.COMPUTES),
  EACH("each", "each item of a JSON array or a list with commas", Effect.DECODES_ITEMS),
  WORDS("words", "each word, in any script", Effect.FINDS_ITEMS),
  NGRAMS(
      "ngrams2",
      "(?i)ngrams[1-9]\\d?",
      "each run of two words, or of up to 99",
      Effect.FINDS_ITEMS),
  HOUR_OF_DAY(NamedFields.HOUR_OF_DAY, Effect.READS_TIME),
  TRIM(Steps.TRIM, Effect.KEEPS_TEXT),
  IGNORE_CASE(Steps.IGNORE_CASE, Effect.KEEPS_TEXT),
  INPUT_PATH(Steps.INPUT_PATH, Effect.DECODES),
  CAPTURED("(?s)~.*", Effect.KEEPS_TEXT),
  MATCHES("(?s)\\*.*", Effect.FINDS_ITEMS),
  FORMULA("(?s)=.*", Effect.COMPUTES);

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

  /** Null if its examples are all its words. */
  final String pattern;

  final Effect effect;

  /** For a step whose word holds a number or a name, and so needs a pattern. */
  StepKind(String examples, String pattern, String description, Effect effect) {
    this.examples = examples.isEmpty() ? List.of() : List.of(examples.split(" "));
    this.pattern = pattern;
    this.description = description;
    this.effect = effect;
  }

  StepKind(String words, String description, Effect effect) {
    this(words, null, description, effect);
  }

  /** For a step that cannot be typed. */
  StepKind(String pattern, Effect effect) {
    this("", pattern, "", effect);
  }

  /** Not a lambda for each kind, since every one would cost a small job time at its start. */
  FieldStep make(StepInput input) {
    return switch (this) {
      case YEAR, UNIT_OF_TIME, SPAN, WEEK, WEEKDAY, HOUR_OF_DAY -> new PartOfTime(input, this);
      case NETWORK -> new Network(input);
      case HOST -> new UrlHost(input);
      case PAGE -> new UrlPage(input);
      case PARAMETER -> new UrlParameter(input);
      case SHAPE -> new IdsMasked(input);
      case LOWER, IGNORE_CASE -> new LowerCase(input);
      case LENGTH -> new Length(input);
      case BIN -> new Quantity(input, Type.NUMBER);
      case SECONDS -> new Quantity(input, Type.DURATION);
      case EACH -> new EachItem(input);
      case WORDS -> new EachWord(input);
      case NGRAMS -> new WordRuns(input);
      case NFC -> new Composed(input);
      case MATCHES -> new EachMatch(input);

      case TRIM -> new Trim(input);
      case INPUT_PATH -> new InputPath(input);
      case CAPTURED -> new CapturedGroup(input);
      case FORMULA -> throw new IllegalArgumentException("a formula needs its chain");
    };
  }

  /**
   * That of its result, where it or an earlier step computes. Other results have the type that the
   * first rows show.
   */
  public Type type() {
    return switch (this) {
      case YEAR, LENGTH, BIN, SECONDS, HOUR_OF_DAY, FORMULA -> Type.NUMBER;
      case UNIT_OF_TIME, SPAN -> Type.TIME;
      case NETWORK -> Type.ADDRESS;
      default -> Type.TEXT;
    };
  }
}
