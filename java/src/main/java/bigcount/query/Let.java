package bigcount.query;

import bigcount.base.Failure;
import bigcount.query.step.Steps;
import java.util.ArrayList;
import java.util.List;

/** One --let: a field that is worked out from others, or in group a column. */
public record Let(String typed, String name, Expression formula) {
  /** In each formula, its own name and those of the later ones still mean columns of the input. */
  public static List<Let> parse(List<String> texts) {
    List<Let> lets = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (int index = texts.size() - 1; index >= 0; index--) {
      String text = texts.get(index);
      String name = text.substring(0, Math.max(0, text.indexOf('='))).strip();
      if (!name.matches("[\\p{L}_][^,:\"()]*")) {
        throw new Failure(
            "--let takes 'NAME=EXPR', not '%s'; NAME starts with a letter, and has none of , : \" ( )"
                .formatted(text));
      }
      names.add(name);
      Expression formula =
          new ExpressionParser("--let", text, names).formula(text.indexOf('=') + 1);
      lets.add(0, new Let(text.strip(), name, formula));
    }
    return lets;
  }

  /** The one that gives a field with these steps its first value, or null. */
  public static Let behind(List<String> steps, List<Let> lets) {
    for (Let let : lets) {
      if (steps.indexOf(Steps.made(let.name)) == 0) {
        return let;
      }
    }
    return null;
  }

  /** The fields in its formula. */
  public List<String> operands() {
    return Expression.fields(List.of(formula));
  }
}
