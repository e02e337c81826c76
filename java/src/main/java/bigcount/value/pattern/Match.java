package bigcount.value.pattern;

/** Where a pattern's last match lies. */
public final class Match {
  /** Negative if the key's group took no part in the match. */
  public int keyFrom;

  public int keyTo;

  /** Where the search for another goes on. */
  public int end;
}
