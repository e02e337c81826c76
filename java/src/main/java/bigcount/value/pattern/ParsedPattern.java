package bigcount.value.pattern;

import java.util.List;

/**
 * A pattern, read for filtering or for extracting.
 *
 * @param source read to its end, and so sure of the syntax
 * @param keyGroup the number of the group that is extracted; 0 for the whole match
 * @param groupNames of each group in turn, and empty for one that has none
 */
record ParsedPattern(
    PatternCursor source, PatternNode root, int keyGroup, List<String> groupNames) {}
