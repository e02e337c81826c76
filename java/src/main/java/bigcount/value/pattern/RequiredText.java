package bigcount.value.pattern;

import bigcount.value.pattern.PatternNode.Backtracked;
import bigcount.value.pattern.PatternNode.Choice;
import bigcount.value.pattern.PatternNode.Group;
import bigcount.value.pattern.PatternNode.Repeat;
import bigcount.value.pattern.PatternNode.Sequence;
import bigcount.value.pattern.PatternNode.Single;
import java.util.ArrayList;
import java.util.List;

/**
 * The plain text in a pattern. Every match holds one of the texts, so lines with none never reach
 * an engine.
 *
 * @param texts only the empty text if nothing is known
 * @param plain whether the pattern is nothing but these texts
 * @param leads whether every match begins with one of them
 */
record RequiredText(List<List<Single>> texts, boolean plain, boolean leads) {
  /** Each text is a search of its own, so beyond this many an automaton is faster. */
  private static final int MOST_TEXTS = 8;

  private static final RequiredText UNKNOWN = new RequiredText(List.of(List.of()), false, false);

  static RequiredText of(PatternNode node) {
    if (node instanceof Single single) {
      return new RequiredText(List.of(List.of(single)), true, true);
    } else if (node instanceof Sequence sequence) {
      return ofSequence(sequence.parts());
    } else if (node instanceof Choice choice) {
      return ofChoice(choice.branches());
    } else if (node instanceof Group group) {
      return of(group.body());
    } else if (node instanceof Repeat repeat && repeat.min() > 0) {
      return of(repeat.body()).asPart(true);
    }
    return node instanceof Backtracked part ? of(part.wider()).asPart(false) : UNKNOWN;
  }

  private static RequiredText ofChoice(List<PatternNode> branches) {
    List<List<Single>> texts = new ArrayList<>();
    boolean plain = true;
    boolean leads = true;
    for (PatternNode branch : branches) {
      RequiredText required = of(branch);
      texts.addAll(required.texts);
      if (!required.isKnown() || texts.size() > MOST_TEXTS) {
        return UNKNOWN;
      }
      plain &= required.plain;
      leads &= required.leads;
    }
    return new RequiredText(texts, plain, leads);
  }

  private static RequiredText ofSequence(List<PatternNode> parts) {
    RequiredText best = UNKNOWN;
    boolean first = true;
    for (int from = 0, to; from < parts.size(); from = to) {
      List<Single> run = new ArrayList<>();
      for (to = from; to < parts.size() && parts.get(to) instanceof Single single; to++) {
        run.add(single);
      }
      RequiredText found =
          run.isEmpty() ? of(parts.get(to++)) : new RequiredText(List.of(run), true, true);
      if (found.worth() > best.worth()) {
        best = to - from == parts.size() ? found : found.asPart(first);
      }
      first &= parts.get(from) instanceof Boundary;
    }
    return best;
  }

  private RequiredText asPart(boolean first) {
    return new RequiredText(texts, false, leads && first);
  }

  /** Longer texts turn more lines away, but each further text is another search. */
  private double worth() {
    int shortest = Integer.MAX_VALUE;
    for (List<Single> text : texts) {
      shortest = Math.min(shortest, text.size());
    }
    return (double) shortest / texts.size();
  }

  /** Whether every match holds some text. */
  boolean isKnown() {
    return !texts.get(0).isEmpty();
  }
}
