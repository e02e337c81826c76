package bigcount.value;

import java.util.List;

/**
 * The types of a query's groups and figures. They are settled once, in the plan, since every stage
 * must order groups and keep states alike.
 *
 * @param groupFields the fields of the groups, as the user typed them
 * @param keys text, unless --type takes them out of byte order
 * @param measures for each measure, the style of its field
 */
public record FieldStyles(
    List<String> groupFields,
    List<ValueStyle> groups,
    List<ValueStyle> keys,
    List<ValueStyle> measures) {}
