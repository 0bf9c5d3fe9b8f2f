package tricade.store.language;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Resources;
import tricade.core.Text;
import tricade.language.Message;
import tricade.language.Messages;
import tricade.language.Translation;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.SettingsFile;

/**
 * The languages that ship, and those in the home's {@code languages} folder, whose texts go before
 * the shipped ones. It puts the chosen one into use.
 */
public final class Languages {
  public static final List<Language> SHIPPED =
      Stream.of("en", "de", "es", "fr", "pl", "pt-BR", "ru").map(Language::new).toList();

  private static final Pattern FILE_NAME = Pattern.compile("(?i)[a-z]{2,3}([-_][a-z]{2,4})?\\.po");
  private static final int MAX_BYTES = 8 << 20;

  private final Path folder;
  private final SettingsFile settingsFile;
  private final Consumer<String> notices;
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
  private volatile Language current = Language.ENGLISH;

  /** Starts in the language of the options, or else in the system's. */
  public Languages(Home home, SettingsFile settingsFile, Consumer<String> notices) {
    this.settingsFile = settingsFile;
    this.notices = notices;
    folder = home.file("languages");
    String stored = settingsFile.settings().language;
    use(
        nearest(
            stored == null
                ? Locale.getDefault(Locale.Category.DISPLAY)
                : Locale.forLanguageTag(stored)));
  }

  public List<Language> all() {
    return Stream.concat(SHIPPED.stream(), ownFiles().map(Language::ofFile))
        .map(Language::code)
        .distinct()
        .map(Language::new)
        .toList();
  }

  public Language current() {
    return current;
  }

  /** The language of that code, as a person types it; the error lists the choices. */
  public Language named(String code) {
    return Ids.find(code.replace('_', '-'), "language", all(), Language::code);
  }

  /** Changes to the language, and keeps it in the options. Call it on the loop's thread. */
  public void choose(Language language) {
    settingsFile.settings().language = language.code();
    settingsFile.save();
    use(language);
  }

  /** Changes to the language until the program ends. Its files are read anew. */
  public void use(Language language) {
    // A file for one region, such as de_AT.po, needs only what differs there.

    List<PoFile> files =
        Stream.of(language.code(), language.locale().getLanguage())
            .distinct()
            .flatMap(code -> files(new Language(code)).stream())
            .toList();
    Locale system = Locale.getDefault(Locale.Category.FORMAT);
    // The system knows the region too: 31/12 in London is 12/31 in Boston.
    Locale locale =
        system.getLanguage().equals(language.locale().getLanguage()) ? system : language.locale();
    Messages.use(new Catalogues(locale, files));
    current = language;
    listeners.forEach(Runnable::run);
  }

  /** The listener runs after each change, on the thread that made it. */
  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  private record Catalogues(Locale locale, List<PoFile> files) implements Translation {
    @Override
    public @Nullable String find(Message message) {
      for (PoFile file : files) {
        String wording = file.find(message);
        if (wording != null) {
          return wording;
        }
      }
      return null;
    }
  }

  private Language nearest(Locale wanted) {
    return all().stream()
        .filter(language -> language.locale().getLanguage().equals(wanted.getLanguage()))
        .max(
            Comparator.comparing(
                    (Language language) ->
                        language.locale().getCountry().equals(wanted.getCountry()))
                .thenComparing(language -> language.locale().getCountry().isEmpty()))
        .orElse(Language.ENGLISH);
  }

  private Stream<String> ownFiles() {
    try {
      return Disk.list(folder).stream().filter(FILE_NAME.asMatchPredicate()).sorted();
    } catch (BadInput e) {
      notices.accept(e.getLocalizedMessage());
      return Stream.empty();
    }
  }

  private List<PoFile> files(Language language) {
    List<PoFile> files = new ArrayList<>();
    for (String name : ownFiles().filter(own -> Language.ofFile(own).equals(language)).toList()) {
      try {
        files.add(read(folder.resolve(name)));
      } catch (BadInput e) {
        notices.accept(tr("The translation %1$s is not used: %2$s", name, e.message()));
      }
    }
    String shipped = "po/" + language.fileName();
    if (Resources.exists(shipped)) {
      files.add(new PoFile(Resources.text(shipped)));
    }
    return List.copyOf(files);
  }

  private static PoFile read(Path file) {
    if (!Files.isRegularFile(file)) {
      // Reading a named pipe would wait for ever.
      throw new BadInput(msg("it is not an ordinary file"));
    }
    byte[] bytes = Disk.read(file, MAX_BYTES);
    if (bytes.length > MAX_BYTES) {
      throw new BadInput(msg("it is over the limit of %s", Numbers.bytes(MAX_BYTES)));
    }
    return new PoFile(Text.decode(bytes));
  }
}
