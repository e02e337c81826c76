package bigcount.value.pattern;

import java.util.List;

/**
 * A pattern, read for filtering or for extracting.
 *
 * @param keyGroup the number of the group that is extracted; 0 for the whole match
 * @param groupNames of each group in turn, and empty for one that has none
 * @param javaSyntax whether it has syntax that only Java has
 * @param backtracks whether it has a {@link PatternNode.Backtracked} part
 */
record ParsedPattern(
    String source,
    PatternNode root,
    int keyGroup,
    List<String> groupNames,
    boolean javaSyntax,
    boolean backtracks) {}
