package tricade.editor.shell.widget;

import java.text.DecimalFormatSymbols;
import java.util.regex.Pattern;
import tricade.language.Messages;

/** Between numbers as files write them, and as the designer's language does. */
public final class LocalNumbers {
  private static final Pattern SPACED_THOUSANDS =
      Pattern.compile("-?\\d{1,3}(\\h\\d{3})+([.,]\\d*)?");
  private static final Pattern DOTTED_THOUSANDS =
      Pattern.compile("-?[1-9]\\d{0,2}(\\.\\d{3})+(,\\d*)?");

  private LocalNumbers() {}

  /** Without groups of thousands, so that it is easy to change. */
  public static String shown(String written) {
    return written.replace('.', symbols().getDecimalSeparator());
  }

  /** What is no number stays as it is, for the file's reader to refuse. */
  public static String written(String typed) {
    String number = typed.strip();
    if (SPACED_THOUSANDS.matcher(number).matches()) {
      number = number.replaceAll("\\h", "");
    } else if (symbols().getGroupingSeparator() == '.'
        && DOTTED_THOUSANDS.matcher(number).matches()) {
      number = number.replace(".", "");
    }
    return number.replace(symbols().getDecimalSeparator(), '.');
  }

  private static DecimalFormatSymbols symbols() {
    return DecimalFormatSymbols.getInstance(Messages.locale());
  }
}
