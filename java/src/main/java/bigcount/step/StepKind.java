package bigcount.step;

import java.util.function.Function;

/** Every step that a field can take, each with the pattern of its word and its class. */
public enum StepKind {
  UNIT_OF_TIME("(?i)year|month|day|hour|minute|second", Effect.READS_TIME, TimeSpan::named),
  SPAN("([1-6]|10|12|15|20|30|60)[sm]|([1-468]|12|24)h", Effect.READS_TIME, TimeSpan::counted),
  WEEK("(?i)week", Effect.READS_TIME, Week::new),
  WEEKDAY("(?i)weekday", Effect.READS_TIME, Weekday::new),
  NETWORK("/([12]?\\d|3[0-2])(/(\\d\\d?|1[01]\\d|12[0-8]))?", Effect.COMPUTES, Network::new),
  HOST("(?i)host", Effect.KEEPS_TEXT, UrlHost::new),
  PAGE("(?i)page", Effect.KEEPS_TEXT, UrlPage::new),
  PARAMETER("(?i)param\\..+", Effect.DECODES, UrlParameter::new),
  SHAPE("(?i)shape", Effect.KEEPS_TEXT, IdsMasked::new),
  LOWER("(?i)lower", Effect.KEEPS_TEXT, LowerCase::new),
  LENGTH("(?i)length", Effect.COMPUTES, Length::new),
  BIN("(?i)bin(?=.*[1-9])\\d{0,30}(\\.\\d{1,30})?", Effect.READS_NUMBER, Bin::new),
  SECONDS("(?i)seconds", Effect.COMPUTES, Seconds::new),
  EACH("(?i)each", Effect.DECODES_ITEMS, EachItem::new),
  WORDS("(?i)words", Effect.FINDS_ITEMS, EachWord::new),
  HOUR_OF_DAY(Steps.HOUR_OF_DAY, Effect.READS_TIME, HourOfDay::new),
  SORTABLE_TIME(Steps.SORTABLE_TIME, Effect.READS_TIME, SortableTime::new),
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

  final String pattern;
  final Effect effect;
  final Function<StepInput, FieldStep> maker;

  StepKind(String pattern, Effect effect, Function<StepInput, FieldStep> maker) {
    this.pattern = pattern;
    this.effect = effect;
    this.maker = maker;
  }
}
