package bigcount.query;

import bigcount.base.Ascii;
import bigcount.base.Failure;
import bigcount.value.key.FieldList;
import bigcount.value.pattern.BytePattern;
import java.util.List;

/**
 * One --capture.
 *
 * @param field the one that is matched
 * @param names those of the pattern's groups, each of which is a field
 */
public record Capture(String field, String pattern, List<String> names) {
  public static Capture parse(String text) {
    int sign = text.indexOf('~', Math.max(1, FieldList.quotedEnd(text, 0)));
    if (sign < 0 || text.charAt(sign - 1) == '!' || text.charAt(sign - 1) == '=') {
      throw new Failure(
          "--capture takes 'FIELD~PATTERN', not '" + text + "'; the whole record is field 0");
    }
    // As in --where, blanks belong to the pattern unless they set the sign off on both sides.
    String pattern =
        text.charAt(sign - 1) == ' ' ? text.substring(sign + 1).strip() : text.substring(sign + 1);
    List<String> names = BytePattern.groupNames(pattern);
    if (names.isEmpty()) {
      throw new Failure("--capture '" + text + "' names no group; write one as (?<name>...)");
    }
    for (String name : names) {
      if (Ascii.isDigit(name.charAt(0))) {
        throw new Failure("the name '" + name + "' in --capture must not start with a digit");
      }
    }
    BytePattern.ofGroup(pattern, names.get(0));
    return new Capture(text.substring(0, sign).strip(), pattern, names);
  }

  /** Whether the field is one of its groups. Quotes mean a column of the same name. */
  boolean gives(Field field) {
    return !field.quoted() && names.contains(field.name());
  }

  @Override
  public String toString() {
    return field + "~" + pattern;
  }
}
