package bigcount.format;

import bigcount.key.Syntax;

/** Whole lines. */
record LineFormat() implements RecordFormat {
  @Override
  public boolean claims(FileStart file) {
    return file.syntax() != Syntax.CSV && !file.wantsFields();
  }
}
