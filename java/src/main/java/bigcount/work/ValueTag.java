package bigcount.work;

/** The byte before each value that {@link RecordWriter} writes. */
enum ValueTag {
  NULL,
  BOOLEAN,
  INT,
  LONG,
  DOUBLE,
  TEXT,
  PATH,
  DECIMAL,
  BYTES,
  LONGS,
  LIST,
  ENUM,
  RECORD,
  /** The very record that was last written of its class. */
  REPEAT
}
