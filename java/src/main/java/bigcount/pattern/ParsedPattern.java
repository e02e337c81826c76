package bigcount.pattern;

/**
 * A pattern, read for filtering or for extracting.
 *
 * @param javaSyntax whether it has syntax that only Java has
 * @param backtracks whether it has a {@link PatternNode.Backtracked} part
 */
record ParsedPattern(
    String source, PatternNode root, boolean hasGroup, boolean javaSyntax, boolean backtracks) {}
