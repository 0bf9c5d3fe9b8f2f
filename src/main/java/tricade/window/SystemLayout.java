package tricade.window;

import java.awt.im.InputContext;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ForkJoinPool;
import java.util.regex.Pattern;
import tricade.core.Platform;
import tricade.input.KeyboardLayout;

/** Asks the system what it calls the keyboard's layout. */
final class SystemLayout {
  private static final Pattern FIRST_OF_X11 =
      Pattern.compile("(?m)^(?:layout|variant):[ \\t]*([\\w-]+)");

  private SystemLayout() {}

  /** For Swing's thread. The layout may be told later, from another. */
  static void tell(KeyboardLayout layout) {
    if (Platform.current() == Platform.LINUX) {
      ForkJoinPool.commonPool().execute(() -> layout.assume(namesOfX11()));
    } else {
      Locale locale = InputContext.getInstance().getLocale();
      layout.assume(locale == null ? List.of() : List.of(locale.toLanguageTag()));
    }
  }

  /** The variant, such as dvorak, comes before the layout. */
  private static List<String> namesOfX11() {
    try (InputStream answer =
        new ProcessBuilder("setxkbmap", "-query")
            .redirectErrorStream(true)
            .start()
            .getInputStream()) {
      List<String> names = new ArrayList<>();
      FIRST_OF_X11
          .matcher(new String(answer.readAllBytes(), StandardCharsets.UTF_8))
          .results()
          .forEach(name -> names.add(0, name.group(1)));
      return names;
    } catch (IOException notInstalled) {
      // The layout is then learnt from the keys alone.
      return List.of();
    }
  }
}
