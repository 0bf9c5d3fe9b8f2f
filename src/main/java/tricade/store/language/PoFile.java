package tricade.store.language;

import static tricade.language.Messages.msg;

import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.jexl3.JexlBuilder;
import org.apache.commons.jexl3.JexlException;
import org.apache.commons.jexl3.JexlExpression;
import org.apache.commons.jexl3.MapContext;
import org.fedorahosted.tennera.jgettext.Catalog;
import org.fedorahosted.tennera.jgettext.PoParser;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.core.Text;
import tricade.language.Message;

/** The finished texts of one gettext file. Those that are empty, fuzzy or obsolete are left out. */
public final class PoFile {
  private static final Pattern PLURAL_RULE = Pattern.compile("plural *= *([^;\\n]*+)");

  /** Only arithmetic on n, so that nothing else reaches the evaluator. */
  private static final Pattern ARITHMETIC = Pattern.compile("[n0-9 \\t%=!<>&|?:()]{1,400}+");

  /** What a template has in the place of a rule. */
  private static final String NO_RULE = "EXPRESSION";

  /** A placeholder that is padded to thousands of characters, or to more than the memory holds. */
  private static final Pattern HUGE = Pattern.compile("%(\\d++\\$)?[-#+ ,(<]*+(\\d*\\.)?\\d{4}");

  private static final Pattern PLACEHOLDER = Pattern.compile("%(\\d\\$)?,?[sd]");

  private record Key(String context, String english) {}

  private final Map<Key, List<String>> forms = new HashMap<>();
  private final JexlExpression pluralRule;

  /** Throws a {@link BadInput} if the text is no such file. */
  public PoFile(String text) {
    String header = "";
    for (var entry : parse(text)) {
      if (entry.isHeader()) {
        header = entry.getMsgstr();
      } else if (!entry.isFuzzy() && !entry.isObsolete()) {
        forms.put(
            new Key(Objects.requireNonNullElse(entry.getMsgctxt(), ""), entry.getMsgid()),
            entry.isPlural()
                ? entry.getMsgstrPlural()
                : List.of(Objects.requireNonNullElse(entry.getMsgstr(), "")));
      }
    }
    Matcher found = PLURAL_RULE.matcher(header);
    String rule = found.find() ? found.group(1).strip() : NO_RULE;
    if (rule.equals(NO_RULE)) {
      // Two forms go as in English, but nothing says which of three is for which count.
      forms.values().removeIf(wordings -> wordings.size() > 2);
    }
    pluralRule = pluralRule(rule.equals(NO_RULE) ? "n != 1" : rule);
  }

  /**
   * The wording, with its placeholders still in it; null if this file has none that can be used.
   */
  public @Nullable String find(Message message) {
    List<String> found = forms.get(new Key(message.context(), message.singular()));
    if (found == null) {
      return null;
    }
    int form = message.plural() == null ? 0 : form(message.count());
    String wording = form >= 0 && form < found.size() ? found.get(form) : "";
    return wording.isEmpty() || !suits(wording, message) ? null : wording;
  }

  /** Other slips in placeholders show when they are filled. */
  private static boolean suits(String wording, Message message) {
    return message.values().isEmpty()
        ? !hasPlaceholder(wording) || hasPlaceholder(message.singular())
        : !HUGE.matcher(wording.replace("%%", "")).find();
  }

  private static boolean hasPlaceholder(String text) {
    return text.contains("%") && PLACEHOLDER.matcher(text).find();
  }

  /** The index of the plural form for that count, or -1 if the rule gives none. */
  private int form(long count) {
    try {
      Object form = pluralRule.evaluate(new MapContext(Map.of("n", Math.abs(count))));
      // As in C, a comparison counts as 0 or 1.
      return form instanceof Number number ? number.intValue() : Boolean.TRUE.equals(form) ? 1 : 0;
    } catch (JexlException divisionByZero) {
      return -1;
    }
  }

  private static Catalog parse(String text) {
    try {
      return new PoParser().parseCatalog(new StringReader(text), false);
    } catch (RuntimeException e) {
      // The parser's exceptions have no type in common.
      throw new BadInput(
          msg("it is not in the PO format: %s", Text.oneLine(String.valueOf(e.getMessage()))));
    }
  }

  private static JexlExpression pluralRule(String rule) {
    BadInput refusal = new BadInput(msg("its Plural-Forms cannot be understood"));
    if (!ARITHMETIC.matcher(rule).matches()) {
      throw refusal;
    }
    try {
      return new JexlBuilder().create().createExpression(rule);
    } catch (JexlException e) {
      throw refusal;
    }
  }
}
