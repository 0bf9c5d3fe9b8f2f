package tricade.store.language;

import java.util.Locale;
import tricade.core.Ids;

/** A language that can be chosen, by a code such as {@code de} or {@code pt-BR}. */
public record Language(String code) {
  public static final Language ENGLISH = new Language("en");

  /** The language of a file such as {@code pt_BR.po}. */
  static Language ofFile(String name) {
    String tag = name.substring(0, name.lastIndexOf('.')).replace('_', '-');
    return new Language(Locale.forLanguageTag(tag).toLanguageTag());
  }

  public Locale locale() {
    return Locale.forLanguageTag(code);
  }

  /** What its own speakers call it, so that they find it whatever language is on. */
  public String ownName() {
    String name = locale().getDisplayName(locale());
    return name.isEmpty() ? code : Ids.label(name);
  }

  String fileName() {
    return code.replace('-', '_') + ".po";
  }
}
