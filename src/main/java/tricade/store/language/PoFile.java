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
final class PoFile {
  /** Only arithmetic on n, so that nothing else reaches the evaluator. */
  private static final Pattern PLURAL_RULE =
      Pattern.compile("plural *= *([n0-9 %=!<>&|?:()]{1,400}+)(;|$)", Pattern.MULTILINE);

  private record Key(String context, String english) {}

  private final Map<Key, List<String>> forms = new HashMap<>();
  private final JexlExpression pluralRule;

  /** Throws a {@link BadInput} if the text is no such file. */
  PoFile(String text) {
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
    pluralRule = pluralRule(header);
  }

  @Nullable String find(Message message) {
    List<String> found = forms.get(new Key(message.context(), message.singular()));
    if (found == null) {
      return null;
    }
    int form = message.plural() == null ? 0 : form(message.count());
    return form >= 0 && form < found.size() && !found.get(form).isEmpty() ? found.get(form) : null;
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

  private static JexlExpression pluralRule(String header) {
    Matcher rule = PLURAL_RULE.matcher(header);
    try {
      return new JexlBuilder().create().createExpression(rule.find() ? rule.group(1) : "n != 1");
    } catch (JexlException e) {
      throw new BadInput(msg("its Plural-Forms cannot be understood"));
    }
  }
}
